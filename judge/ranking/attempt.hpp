#pragma once

#include <span>
#include "results/result.hpp"

namespace judge {

/// A solution that has a place in a ranking, with all that decides that place.
struct Attempt {
    std::int64_t id = 0;  ///< whatever its caller knows it by
    std::string problem = {};
    std::string solution = {};
    std::string language = {};
    std::string style = "program";
    std::string author = {};     ///< empty if unknown
    std::string submitted = {};  ///< in UTC; one with no time counts as earlier than any
    std::size_t bytes = 0;
    std::size_t chars = 0;
    double time_ms = 0;                ///< of its slowest case
    std::optional<double> score = {};  ///< none in a pass-fail problem
    std::optional<double> max_score = {};
    Objective objective = Objective::most_points;

    /// What decides before size and time. Less is better, and all are alike in a pass-fail problem.
    double points_behind() const;

    bool operator==(const Attempt&) const = default;
};

/// Whether it is accepted or has points that count, and is meant to.
bool is_ranked(const SubmissionResult& result);

Attempt attempt_of(const SubmissionResult& result);

/// Of those that are ranked. Each one's ID is its index among the results.
std::vector<Attempt> attempts_in(std::span<const SubmissionResult> results);

}  // namespace judge
