#pragma once

#include "analysis/golf/shorten.hpp"
#include "analysis/search/climb.hpp"
#include "analysis/search/search.hpp"

namespace judge {

/// How long another version of a solution may take on an input. That is half the time limit, or
/// about what the original takes. But a search seldom finds the very worst input, so once the
/// original is known to need a fifth of the limit somewhere, no version may be slower anywhere.
class TimeAllowance {
public:
    explicit TimeAllowance(const SubmissionResult& original);

    double seconds_where(double original_s) const;
    void note_original(double seconds) { slowest_s_ = std::max(slowest_s_, seconds); }

private:
    double limit_s_;
    double slowest_s_;
};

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

    // These add to `scrutiny` if they find nothing.

    /// Where inputs come slowly, it takes up to three times as long to get so many.
    std::optional<Find> seek_failure(const Program& version, double seconds,
                                     std::size_t least_inputs, Scrutiny& scrutiny,
                                     const std::stop_token& stop);
    std::optional<Find> seek_slowness(const Program& version, double seconds, Scrutiny& scrutiny,
                                      const std::stop_token& stop);

private:
    CaseResult judge(const Program& program, const JudgedInput& input) const;

    /// Nothing if the original fails it too.
    std::optional<double> original_seconds(const JudgedInput& input);

    const PreparedProblem& prepared_;
    const Submission& original_;
    TimeAllowance& allowance_;
    Search search_;
    SearchProgress progress_;
    Climb climb_;
    Observer silent_;
};

}  // namespace judge
