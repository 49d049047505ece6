#include "analysis/golf/time_allowance.hpp"

#include <cmath>

namespace judge {
namespace {

constexpr double timing_noise_factor = 1.3;
constexpr double timing_noise_s = 0.1;

double slowest_case_s(const CaseTimes& times) {
    constexpr double least_measurable_s = 1e-3;
    return std::max(least_measurable_s, std::ranges::max(times));
}

}  // namespace

TimeAllowance::TimeAllowance(const SubmissionResult& original)
    : limit_s_(original.limits.cpu_s),
      original_(
          converted(original.cases, [](const CaseResult& test) { return test.charged_ms / 1000; })),
      slowest_input_s_(slowest_case_s(original_)) {}

/// The mutex is held.
double TimeAllowance::allowed_s(double original_s, double greatest_factor) const {
    const double slowest_s = std::max({timing_noise_s, slowest_input_s_, original_s});
    const double factor = std::min(greatest_factor, limit_s_ / 2 / slowest_s);
    const double slower_s = std::min(limit_s_ / 2, factor * original_s + timing_noise_s);
    const double no_slower_s = timing_noise_factor * original_s + timing_noise_s;
    return std::min(limit_s_, std::max(no_slower_s, slower_s));
}

double TimeAllowance::on_case(std::size_t test) const {
    const std::lock_guard lock(mutex_);
    return allowed_s(original_[test], HUGE_VAL);
}

bool TimeAllowance::allows(const CaseTimes& times) const {
    for (std::size_t test = 0; test < times.size(); ++test) {
        if (times[test] > on_case(test)) return false;
    }
    return true;
}

double TimeAllowance::on_new_input(double original_s) const {
    const std::lock_guard lock(mutex_);
    return allowed_s(original_s, 2 * loss_on_cases_);
}

double TimeAllowance::longest_s() const {
    const std::lock_guard lock(mutex_);
    return allowed_s(slowest_input_s_, 2 * loss_on_cases_);
}

bool TimeAllowance::is_original_slow_anywhere() const {
    const std::lock_guard lock(mutex_);
    return slowest_input_s_ > timing_noise_s;
}

void TimeAllowance::note_original(double seconds) {
    const std::lock_guard lock(mutex_);
    slowest_input_s_ = std::max(slowest_input_s_, seconds);
}

void TimeAllowance::note_present_version(const CaseTimes& times) {
    const std::lock_guard lock(mutex_);
    loss_on_cases_ = std::max(1.0, slowest_case_s(times) / slowest_case_s(original_));
}

}  // namespace judge
