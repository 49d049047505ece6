#pragma once

#include <sys/types.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/limits.hpp"
#include "support/descriptor.hpp"
#include "support/paths.hpp"

namespace judge::supervisor {

/// A file under /proc, or "" if its process has gone.
std::string read_small_file(int folder, const std::string& name);

/// The leading white-space-separated numbers.
std::vector<unsigned long> numbers_in(std::string_view text);

/// A run's processes at one moment.
struct Sample {
    std::size_t resident_kib = 0;
    bool runnable = false;           ///< some thread is on a core or waiting for one
    bool napping = false;            ///< some process is in a timed sleep, and will go on by itself
    std::map<pid_t, double> cpu_ms;  ///< by process
    std::map<pid_t, double> queued_ms;  ///< by thread
};

/// Reads from /proc what the supervisor's descendants are using.
class UsageMeter {
public:
    explicit UsageMeter(const fs::path& proc);

    Sample take(pid_t program, Processes processes) const;

    /// All that the sample's processes have read, from any file or pipe.
    std::size_t bytes_read(const Sample& sample) const;

    /// The program and any orphans that the supervisor has adopted.
    std::vector<pid_t> own_children() const;

private:
    void count(pid_t process, Sample& sample, std::vector<pid_t>* children) const;

    Descriptor proc_;
};

}  // namespace judge::supervisor
