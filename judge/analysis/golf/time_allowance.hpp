#pragma once

#include <mutex>

#include "results/result.hpp"

namespace judge {

/// How long another version of a solution may take, given the original's time on the same input. On
/// the original's slowest input that is half the time limit, or about what the original takes. But
/// a search seldom finds the very worst input, so less is allowed elsewhere. Threads may share it.
class TimeAllowance {
public:
    explicit TimeAllowance(const SubmissionResult& original);

    /// A version may be slower only in the proportion that the slowest input allows.
    double on_case(double original_s) const;

    /// And here it may lose only twice what the latest has lost on the slowest case. A loss that
    /// the cases do not show is the mark of a pruning rule that is gone.
    double on_new_input(double original_s) const;

    double longest_s() const;

    /// Whether the original takes long enough anywhere for a proportion to be measured.
    bool is_measurable() const;

    void note_original(double seconds);

    /// Of a version that has passed every case.
    void note_slowest_case(double seconds);

private:
    double allowed_s(double original_s, double greatest_factor) const;

    const double limit_s_;
    double original_case_s_ = 1e-3;  ///< the slowest, or the least that can be measured

    mutable std::mutex mutex_;
    double original_input_s_ = 0;  ///< the slowest
    double version_case_s_ = 0;    ///< the slowest, for the latest version
};

}  // namespace judge
