#pragma once

#include "analysis/golf/shorten.hpp"
#include "analysis/golf/time_allowance.hpp"
#include "analysis/search/climb.hpp"
#include "analysis/search/search.hpp"

namespace judge {

/// Looks for an input that tells another version of a solution from the original. Each look goes on
/// to inputs that no earlier one had. A stop throws Cancelled, unless something was found.
class Skeptic {
public:
    /// The oracle, the original and the allowance must outlive this.
    Skeptic(const Oracle& oracle, const Submission& original, const SearchPlan& plan,
            TimeAllowance& allowance);

    /// Why it cannot search. Empty if it can.
    std::string obstacle() const;

    /// Why its inputs may be invalid. Such a one still refutes a version: that costs only bytes.
    std::string doubt() const;

    struct Find {
        Refutation refutation;
        const CaseSettings* settings;
        double patience_s;  ///< for later versions
    };

    // These add to `scrutiny` if they find nothing. Where inputs come slowly, they go on for the
    // least number, for up to three times as long or 10 s.

    std::optional<Find> seek_failure(const Program& version, double seconds,
                                     std::size_t least_inputs, Scrutiny& scrutiny,
                                     const std::stop_token& stop);

    /// On the version's slowest input, and on the one where it loses most against the original.
    std::optional<Find> seek_slowness(const Program& version, double seconds,
                                      std::size_t least_inputs, Scrutiny& scrutiny,
                                      const std::stop_token& stop);

private:
    /// Of the version on an input that the original passes. It is TLE if it is over its allowance.
    struct Comparison {
        Verdict verdict;
        double own_s;
        double original_s;
    };

    // These give nothing if the original fails the input.
    std::optional<double> original_seconds(Worker& worker, const JudgedInput& input,
                                           const std::stop_token& stop);
    std::optional<Comparison> compare(const Program& version, const JudgedInput& input);
    std::optional<Comparison> compare_on_peak(const Program& version, JudgedInput& peak);
    std::optional<double> loss_on(Worker& worker, JudgedInput& input, const std::stop_token& stop);

    Find find_of(const JudgedInput& input, Verdict verdict, double original_s) const;
    Condition enough_after(double seconds, Condition has_least_inputs);
    std::optional<Find> climb_until(const Condition& enough, Climb& climb, const Program& version,
                                    Scrutiny& scrutiny, const std::stop_token& stop);

    const PreparedProblem& prepared_;
    const Submission& original_;
    TimeAllowance& allowance_;
    Search search_;
    SearchProgress progress_;
    Climb to_slowest_;
    Climb to_greatest_loss_;
    std::atomic<std::size_t> losses_measured_ = 0;
    Observer silent_;
};

}  // namespace judge
