#pragma once

#include "analysis/search/search.hpp"

namespace judge {

struct StressOptions {
    double search_seconds = 10;
    double shrink_seconds = 10;
    bool draws_picture = false;
};

struct StressResult {
    SubmissionResult submission;  ///< its one case, if any, is the smallest failure
    std::uint64_t seed = 1;
    std::size_t tried = 0;  ///< up to the first failure
    std::size_t first_bytes = 0;
    Shrinking shrinking = {};
    CaseData smallest = {};
    std::string output = {};
    std::string weakness = {};  ///< see Search::weakness

    bool found() const { return !submission.cases.empty() && submission.verdict != Verdict::JE; }
};

/// Judges a compiled submission on the calls until one fails, and then shrinks that one. After a
/// stop it returns what it has.
StressResult stress(const PreparedProblem& prepared, Submission submission,
                    const CallSequence& calls, const StressOptions& options, Observer& observer,
                    const std::stop_token& stop);

}  // namespace judge
