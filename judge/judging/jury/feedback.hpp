#pragma once

#include "judging/run/verdict.hpp"
#include "problem/case_data.hpp"
#include "problem/problem.hpp"

namespace judge {

/// The check of a checker or an interactor that exited with 42 or 43, by what it left in its
/// feedback folder: a message, a score, or the input of a further pass.
Check read_feedback(const Problem& problem, const CaseData& data, const fs::path& folder,
                    Check::Finding finding);

}  // namespace judge
