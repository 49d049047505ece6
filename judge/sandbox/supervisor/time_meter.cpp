#include "sandbox/supervisor/time_meter.hpp"

#include <algorithm>

namespace judge::supervisor {
namespace {

/// How much time one sample may speak for, when a busy machine has kept us from taking more.
constexpr double longest_sample_ms = 20;

/// How long disks and kernel locks may hold up a run for free, even on an idle machine.
constexpr double free_hold_up_ms = 1000;

}  // namespace

void TimeMeter::add(const Sample& sample, double wall_ms) {
    const double interval_ms = wall_ms - std::exchange(last_wall_ms_, wall_ms);
    const bool has_run = sample.cpu_ms != last_.cpu_ms;
    const double vouched_ms = has_run ? std::min(interval_ms, longest_sample_ms) : interval_ms;
    switch (sample.activity) {
        case Activity::asleep:
            asleep_ms_ += vouched_ms;
            break;
        case Activity::held_up:
            held_up_ms_ += vouched_ms;
            break;
        case Activity::runnable:
            runnable_ms_ += interval_ms;
            break;
    }

    double booked_ms = reaped_ms_ + sample.reaped_cpu_ms;
    for (const auto& [process, cpu_ms] : sample.cpu_ms) booked_ms += cpu_ms;
    booked_ms_ = std::max(booked_ms_, booked_ms);
    // What cannot be measured is not let off.
    seen_ms_ += std::max(cpu_growth(sample), has_lost_a_child(sample) ? vouched_ms : 0);
    last_ = sample;
}

void TimeMeter::add_reaped(pid_t process, double cpu_ms) {
    reaped_ms_ += cpu_ms;
    booked_ms_ = std::max(booked_ms_, reaped_ms_);
    last_.cpu_ms.erase(process);
}

/// A program can hold itself up for ever, as by vfork. So that is excused only as far as its
/// waits for a core show the machine to be busy.
double TimeMeter::asleep_ms() const {
    const double queued_ms = std::max(0.0, runnable_ms_ - cpu_ms());
    return asleep_ms_ + std::max(0.0, held_up_ms_ - free_hold_up_ms - queued_ms);
}

double TimeMeter::cpu_growth(const Sample& sample) {
    double growth_ms = 0;
    for (const auto& [process, cpu_ms] : sample.cpu_ms) {
        growth_ms += std::max(0.0, cpu_ms - std::exchange(seen_of_[process], cpu_ms));
    }
    // A process can be missed as it moves to a new parent, so it is kept until it is truly gone.
    std::erase_if(seen_of_, [&](const auto& process) {
        return !sample.cpu_ms.contains(process.first) && getpgid(process.first) < 0;
    });
    return growth_ms;
}

/// Whether a process has gone and no parent was told what it used. Page faults show that, since
/// every process has some, while a brief one's CPU time is rounded to nothing.
bool TimeMeter::has_lost_a_child(const Sample& sample) const {
    if (sample.is_torn || sample.reaped_page_faults != last_.reaped_page_faults) return false;
    return std::ranges::any_of(
        last_.cpu_ms, [&](const auto& process) { return !sample.cpu_ms.contains(process.first); });
}

}  // namespace judge::supervisor
