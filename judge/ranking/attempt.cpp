#include "ranking/attempt.hpp"

#include <cmath>

namespace judge {

double Attempt::points_behind() const {
    if (!score) return 0;
    const double millionths = std::round(*score * 1e6);
    return objective == Objective::most_points ? -millionths : millionths;
}

bool is_ranked(const SubmissionResult& result) {
    if (!result.expectation.is_ranked() || (result.scorecard && result.scorecard->is_void()))
        return false;
    // Where fewer points are better, failing a case must not pay.
    const bool has_points =
        result.score() > 0 && result.scorecard->objective == Objective::most_points;
    return result.verdict == Verdict::AC ? !result.scorecard || !result.cases.empty()
                                         : has_points && result.verdict != Verdict::JE;
}

Attempt attempt_of(const SubmissionResult& result) {
    const Scorecard card = result.scorecard.value_or(Scorecard());
    return {.problem = result.problem,
            .solution = result.solution,
            .language = result.language,
            .style = result.style,
            .author = result.author,
            .bytes = result.bytes,
            .chars = result.chars,
            .time_ms = result.slowest_ms(),
            .score = card.score,
            .max_score = card.max_score,
            .objective = card.objective};
}

std::vector<Attempt> attempts_in(std::span<const SubmissionResult> results) {
    std::vector<Attempt> attempts;
    for (const SubmissionResult& result : results) {
        if (is_ranked(result))
            attempts.emplace_back(attempt_of(result)).id = &result - results.data();
    }
    return attempts;
}

}  // namespace judge
