#include "analysis/golf/time_allowance.hpp"

namespace judge {
namespace {

constexpr double timing_noise_factor = 1.3;
constexpr double timing_noise_s = 0.1;

}  // namespace

TimeAllowance::TimeAllowance(const SubmissionResult& original) : limit_s_(original.limits.cpu_s) {
    for (const CaseResult& test : original.cases) note_original(test.charged_ms / 1000);
}

double TimeAllowance::seconds_where(double original_s) const {
    const double proportion = is_measurable() ? std::min(1.0, original_s / slowest_s()) : 1;
    const double no_slower_s = timing_noise_factor * original_s + timing_noise_s;
    return std::min(limit_s_, std::max(no_slower_s, proportion * limit_s_ / 2));
}

bool TimeAllowance::is_measurable() const {
    return slowest_s() > timing_noise_s;
}

void TimeAllowance::note_original(double seconds) {
    const std::lock_guard lock(mutex_);
    slowest_s_ = std::max(slowest_s_, seconds);
}

double TimeAllowance::slowest_s() const {
    const std::lock_guard lock(mutex_);
    return slowest_s_;
}

}  // namespace judge
