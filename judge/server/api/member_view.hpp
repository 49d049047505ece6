#pragma once

#include "problem/problem.hpp"
#include "results/result.hpp"

namespace judge::club {

/// What a member may know of a judging, which is a report with one result. It is built by copying
/// in what is allowed, so a new field stays hidden until it is allowed here.
RunReport member_view(const RunReport& run, const Problem& problem, bool shows_failures);

}  // namespace judge::club
