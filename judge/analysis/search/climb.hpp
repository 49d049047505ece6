#pragma once

#include <cmath>

#include "analysis/search/sources.hpp"

namespace judge {

/// Looks for the valid input on which a program is slowest. It keeps the slowest few so far, and
/// tries inputs near those beside fresh large ones. It follows measured times, so it does not
/// repeat exactly.
class Climb {
public:
    /// How slow the result in an input is, where that is not simply its time. Nothing if the input
    /// is of no use. It may give the input a failing verdict.
    using Height =
        std::function<std::optional<double>(Worker&, JudgedInput&, const std::stop_token&)>;

    /// It tries the prepared cases with these indexes first. The vetter and the sources must
    /// outlive this.
    Climb(Vetter& vetter, const InputSources& sources, std::vector<std::size_t> starts,
          std::uint64_t seed, Height height = {});

    /// Ends early with an input on which the program fails, as by a TLE. After a stop it returns
    /// what it has. Throws a JuryError if the generator fails on a call that it must take.
    /// A later call goes on from the slowest inputs that were passed in the last, and may be for
    /// another program.
    std::optional<JudgedInput> find(const Program& program, const Condition& enough,
                                    Observer& observer, const std::stop_token& stop);

    /// In the last call.
    std::size_t tried() const { return tried_; }

    /// Gives the input the program's result on it. The output is checked only if the program cannot
    /// run to its end otherwise.
    void run(Worker& worker, const Program& program, JudgedInput& input,
             const std::stop_token& stop) const;

private:
    struct Peak {
        JudgedInput input;
        double height;
    };

    const InputSource* only_source() const;
    void take_step(Worker& worker, const Offer& offer, const std::stop_token& stop);
    std::optional<double> validate_and_measure(Worker& worker, const Program& program,
                                               JudgedInput& input, const std::stop_token& stop);
    std::optional<double> measure(Worker& worker, const Program& program, JudgedInput& input,
                                  const std::stop_token& stop);
    bool is_solvable(Worker& worker, JudgedInput input, const std::stop_token& stop);
    double greatest_height();
    void keep(Peak peak);

    Vetter& vetter_;
    const PreparedProblem& prepared_;
    const InputSources& sources_;
    const std::vector<std::size_t> starts_;
    const std::uint64_t seed_;
    const Height height_;

    std::mutex mutex_;
    std::vector<Peak> peaks_;  ///< the highest first
    std::size_t steps_ = 0;
    std::size_t fresh_ones_ = 0;
    std::size_t tried_ = 0;
    double seconds_on_invalid_edits_ = 0;
    double seconds_on_others_ = 0;
};

/// The indexes of the few slowest cases that take less than so long, the slowest first. The result
/// has all the prepared cases.
std::vector<std::size_t> slowest_cases_of(const SubmissionResult& judged,
                                          double below_ms = HUGE_VAL);

/// With the time that counts against the limit, of which sleep is a part, as the one to show.
CaseResult with_charged_time(CaseResult run);

}  // namespace judge
