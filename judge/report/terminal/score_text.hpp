#pragma once

#include "results/result.hpp"

namespace judge {

/// One row for each group: its score, its verdict, and where it failed.
std::string group_scores_text(const SubmissionResult& result);

/// The same on a line: "small 30/30, large 0/70 TLE". Groups that are worth nothing are left out
/// unless they failed.
std::string group_scores_line(const SubmissionResult& result);

}  // namespace judge
