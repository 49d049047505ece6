#pragma once

#include "results/result.hpp"

namespace judge {

/// For a group that was passed with fewer than its points: its lowest case, and what the checker
/// said of that. Otherwise it is empty.
std::string why_points_were_lost(const SubmissionResult& result, const GroupScore& group);

/// The same for the first such group.
std::string why_points_were_lost(const SubmissionResult& result);

/// One row for each group: its score, its verdict, and where it failed or lost points.
std::string group_scores_text(const SubmissionResult& result);

/// The same on a line: "small 30/30, large 0/70 TLE". Groups that are worth nothing are left out
/// unless they failed.
std::string group_scores_line(const SubmissionResult& result);

}  // namespace judge
