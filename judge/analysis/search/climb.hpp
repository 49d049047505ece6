#pragma once

#include "analysis/search/call_sequence.hpp"
#include "analysis/search/shrink.hpp"

namespace judge {

/// Looks for the valid input on which a program is slowest. It keeps the slowest few so far, and
/// tries edits of their draws beside fresh inputs of the largest size. It follows measured times,
/// so it does not repeat exactly.
class Climb {
public:
    /// Runs the program on an input that has no answer.
    using Run = std::function<CaseResult(Worker&, const CaseData&, const std::stop_token&)>;

    /// It tries the `starts` first. The calls must have been explored.
    Climb(const PreparedProblem& prepared, const CallSequence& calls,
          std::vector<GeneratorCall> starts, Run run);

    /// Ends early with an input on which the program fails, as by a TLE. After a stop it returns
    /// what it has. Throws a JuryError if the generator fails on a call that it must take.
    std::optional<JudgedInput> find(const Condition& enough, Observer& observer,
                                    const std::stop_token& stop);

    std::size_t tried() const { return tried_; }

private:
    struct Peak {
        JudgedInput input;
        double generator_seconds = 0;
    };

    std::pair<GeneratorCall, GeneratorRun> next_call(std::size_t step);
    std::optional<Peak> try_step(Worker& worker, std::size_t step, const std::stop_token& stop);
    double slowest_ms();
    void keep(Peak peak);

    const PreparedProblem& prepared_;
    const CallSequence& calls_;
    const std::vector<GeneratorCall> starts_;
    const Run run_;

    std::mutex mutex_;
    std::vector<Peak> peaks_;  ///< the slowest first
    std::size_t tried_ = 0;
};

}  // namespace judge
