#pragma once

#include "sandbox/supervisor/sample.hpp"

namespace judge::supervisor {

/// Works out from a run's samples how long it computed and how long it slept. The rest of its
/// wall time went on waiting for the machine.
///
/// Sleep is measured, and not the waits for a core, because the kernel's record of those waits
/// ends with each thread.
class TimeMeter {
public:
    /// `wall_ms` is when the sample was taken, from the start of the run.
    void add(const Sample& sample, double wall_ms);

    /// For a process that the supervisor itself has reaped.
    void add_reaped(pid_t process, double cpu_ms);

    double cpu_ms() const { return std::max(booked_ms_, seen_ms_); }
    double asleep_ms() const;

private:
    double cpu_growth(const Sample& sample);
    bool has_lost_a_child(const Sample& sample) const;

    Sample last_;
    double last_wall_ms_ = 0;

    // Two lower bounds of the CPU time. The kernel books a child's time to the parent that reaps
    // it, but to nobody if the parent ignores SIGCHLD. Samples see all but the briefest children.
    double booked_ms_ = 0;
    double seen_ms_ = 0;
    double reaped_ms_ = 0;
    std::map<pid_t, double> seen_of_;

    double asleep_ms_ = 0;
    double held_up_ms_ = 0;
    double runnable_ms_ = 0;
};

}  // namespace judge::supervisor
