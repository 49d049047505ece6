#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <vector>

#include "sandbox/limits.hpp"
#include "sandbox/supervisor/proc_folder.hpp"

namespace judge::supervisor {

/// What the busiest thread of a run is doing.
enum class Activity {
    asleep,
    held_up,   ///< in the kernel, by a disk or a lock
    runnable,  ///< on a core, or waiting for one
};

/// A process that has not ended.
struct LiveProcess {
    pid_t id = 0;
    pid_t parent = 0;
    std::string folder;  ///< in /proc, of a live thread: the first may have exited before the rest
};

/// A run's processes at one moment.
struct Sample {
    std::vector<LiveProcess> live;
    std::map<pid_t, double> cpu_ms;  ///< by process, live or not yet reaped
    long threads = 0;
    long page_faults = 0;

    Activity activity = Activity::asleep;
    bool is_napping = false;  ///< some process is in a timed sleep, and will go on by itself

    /// What these processes have been told of the children that they reaped.
    double reaped_cpu_ms = 0;
    long reaped_page_faults = 0;

    bool is_torn = false;  ///< a process went away while we looked
};

Sample take_sample(const ProcFolder& proc, pid_t program, Processes processes);

/// The program and any orphans that the supervisor has adopted.
std::vector<pid_t> own_children(const ProcFolder& proc);

/// All that the sample's processes have read, from any file or pipe.
std::size_t bytes_read(const ProcFolder& proc, const Sample& sample);

}  // namespace judge::supervisor
