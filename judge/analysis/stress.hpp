#pragma once

#include <optional>

#include "judging/run.hpp"

namespace judge {

struct StressOptions {
    double search_seconds = 10;
    double shrink_seconds = 10;
    bool generator_takes_size = true;
};

struct StressResult {
    SubmissionResult solution;  ///< its one case, if any, is the smallest failure
    std::uint64_t seed = 1;
    std::size_t tried = 0;  ///< up to the first failure
    std::size_t first_bytes = 0;
    std::size_t shrink_steps = 0;
    bool was_cut_short = false;  ///< shrinking ran out of time or was interrupted
    CaseData smallest;
    std::string output;

    bool found() const { return !solution.cases.empty() && solution.verdict != Verdict::JE; }
};

/// Runs generated cases, those of `run.cases` first and then fresh ones from small to large, until
/// one fails; then shrinks it. When `run.stop` holds, it returns what it has.
StressResult stress(Workshop& workshop, const Problem& problem, const SubmissionRef& solution,
                    const RunOptions& run, const StressOptions& options, Observer& observer);

}  // namespace judge
