#pragma once

#include "analysis/search/search.hpp"

namespace judge {

struct StressOptions {
    double search_seconds = 10;
    double shrink_seconds = 10;
    bool draws_picture = false;
};

struct StressResult {
    /// Its one case, if any, is the smallest failure. It has no verdict if there is only a doubt.
    SubmissionResult submission;
    std::uint64_t seed = 1;
    std::size_t tried = 0;  ///< up to the first failure
    std::size_t first_bytes = 0;
    Shrinking shrinking = {};
    CaseData smallest = {};
    std::string output = {};
    Strings weaknesses = {};  ///< see InputSources::weaknesses
    Strings peers = {};       ///< see Oracle::names_of_peers
    bool can_prove = true;

    std::optional<Finding> suspicion = {};  ///< a failure on an input that nothing vouches for
    std::optional<Finding> disagreement =
        {};  ///< if it failed only where the accepted solutions differ

    bool found() const { return !submission.cases.empty() && submission.verdict != Verdict::JE; }
};

/// Judges a compiled submission on new inputs until one fails, and then shrinks that one. After a
/// stop it returns what it has.
StressResult stress(const Oracle& oracle, Submission submission, const SearchPlan& plan,
                    const StressOptions& options, Observer& observer, const std::stop_token& stop);

}  // namespace judge
