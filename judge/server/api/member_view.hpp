#pragma once

#include "problem/problem.hpp"
#include "results/result.hpp"
#include "results/result_json.hpp"
#include "server/store/submissions.hpp"

namespace judge::club {

/// What anyone who may know of a submission may know.
Json attempt_as_json(const StoredSubmission& attempt);

/// What a member may know of a judging, which is a report with one result. It is built by copying
/// in what is allowed, so a new field stays hidden until it is allowed here.
RunReport member_view(const RunReport& run, const Problem& problem, bool shows_failures);

}  // namespace judge::club
