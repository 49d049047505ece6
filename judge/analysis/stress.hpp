#pragma once

#include "analysis/shrink.hpp"
#include "judging/prepared_problem.hpp"

namespace judge {

/// The generator calls to try: the cases that were named, then endless fresh ones.
class CallSequence {
public:
    /// For a generator that takes only a seed.
    explicit CallSequence(std::uint64_t seed) : seed_(seed) {}

    /// Sizes grow up to those of the named cases, or of all if none is named. Throws if none of
    /// those is generated.
    CallSequence(const Problem& problem, const Strings& named_cases, std::uint64_t seed);

    std::uint64_t seed() const { return seed_; }
    const SearchSpace& space() const { return space_; }
    GeneratorCall at(std::size_t index) const;

private:
    std::uint64_t seed_;
    SearchSpace space_;
    std::vector<GeneratorCall> named_;
    std::map<GeneratorMode, std::int64_t> largest_by_mode_;
};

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

    bool found() const { return !submission.cases.empty() && submission.verdict != Verdict::JE; }
};

/// Judges a compiled submission on the calls until one fails, and then shrinks that one. After a
/// stop it returns what it has.
StressResult stress(const PreparedProblem& prepared, Submission submission,
                    const CallSequence& calls, const StressOptions& options, Observer& observer,
                    const std::stop_token& stop);

}  // namespace judge
