#pragma once

#include <mutex>

#include "results/result.hpp"

namespace judge {

/// How long another version of a solution may take. On the original's slowest input that is half
/// the time limit, or about what the original takes. A search seldom finds the very worst input, so
/// on any other the version may be slower only in the same proportion. Threads may share it.
class TimeAllowance {
public:
    explicit TimeAllowance(const SubmissionResult& original);

    double seconds_where(double original_s) const;
    double longest_s() const { return seconds_where(slowest_s()); }

    /// Whether the original takes long enough anywhere for a proportion to be measured.
    bool is_measurable() const;

    void note_original(double seconds);

private:
    double slowest_s() const;

    const double limit_s_;
    mutable std::mutex mutex_;
    double slowest_s_ = 0;
};

}  // namespace judge
