#include "analysis/golf/time_allowance.hpp"

namespace judge {
namespace {

constexpr double timing_noise_factor = 1.3;
constexpr double timing_noise_s = 0.1;
constexpr double any_factor = 1e9;

}  // namespace

TimeAllowance::TimeAllowance(const SubmissionResult& original) : limit_s_(original.limits.cpu_s) {
    for (const CaseResult& test : original.cases)
        original_case_s_ = std::max(original_case_s_, test.charged_ms / 1000);
    original_input_s_ = version_case_s_ = original_case_s_;
}

/// The mutex is held.
double TimeAllowance::allowed_s(double original_s, double greatest_factor) const {
    double slower_s = limit_s_ / 2;
    if (original_input_s_ > timing_noise_s) {
        slower_s = std::min({slower_s, slower_s * original_s / original_input_s_,
                             greatest_factor * original_s + timing_noise_s});
    }
    const double no_slower_s = timing_noise_factor * original_s + timing_noise_s;
    return std::min(limit_s_, std::max(no_slower_s, slower_s));
}

double TimeAllowance::on_case(double original_s) const {
    const std::lock_guard lock(mutex_);
    return allowed_s(original_s, any_factor);
}

double TimeAllowance::on_new_input(double original_s) const {
    const std::lock_guard lock(mutex_);
    return allowed_s(original_s, 2 * version_case_s_ / original_case_s_);
}

double TimeAllowance::longest_s() const {
    const std::lock_guard lock(mutex_);
    return allowed_s(original_input_s_, any_factor);
}

bool TimeAllowance::is_measurable() const {
    const std::lock_guard lock(mutex_);
    return original_input_s_ > timing_noise_s;
}

void TimeAllowance::note_original(double seconds) {
    const std::lock_guard lock(mutex_);
    original_input_s_ = std::max(original_input_s_, seconds);
}

void TimeAllowance::note_slowest_case(double seconds) {
    const std::lock_guard lock(mutex_);
    version_case_s_ = std::max(original_case_s_, seconds);
}

}  // namespace judge
