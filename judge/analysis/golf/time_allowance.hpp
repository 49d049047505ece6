#pragma once

#include <mutex>

#include "results/result.hpp"

namespace judge {

/// The seconds that a program takes on each prepared case.
using CaseTimes = std::vector<double>;

/// How long another version of a solution may take. On the original's slowest input that is half
/// the time limit, or about what the original takes. But a search seldom finds the very worst
/// input, so elsewhere a version may be slower only by the same factor. Threads may share it.
class TimeAllowance {
public:
    explicit TimeAllowance(const SubmissionResult& original);

    const CaseTimes& original_times() const { return original_; }

    double on_case(std::size_t test) const;
    bool allows(const CaseTimes& times) const;

    /// Here the present version may also lose only twice what it loses on the slowest case. A loss
    /// that the cases do not show is the mark of a pruning rule that is gone.
    double on_new_input(double original_s) const;

    /// On any input, unless it is a new slowest one for the original.
    double longest_s() const;

    /// If not, a version loses most where it is slowest.
    bool is_original_slow_anywhere() const;

    /// On an input of a search. It may make the allowance on the cases tighter.
    void note_original(double seconds);

    void note_present_version(const CaseTimes& times);

private:
    double allowed_s(double original_s, double greatest_factor) const;

    const double limit_s_;
    const CaseTimes original_;

    mutable std::mutex mutex_;
    double slowest_input_s_;
    double loss_on_cases_ = 1;
};

}  // namespace judge
