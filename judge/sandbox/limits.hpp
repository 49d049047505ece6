#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace judge {

/// docs/isolation.md says what each level stops.
enum class Isolation { none, reduced, full };

constexpr std::array<std::string_view, 3> isolation_names = {"none", "reduced", "full"};

constexpr std::string_view name_of(Isolation level) {
    return isolation_names.at(static_cast<std::size_t>(level));
}

/// Whether a program may start processes. Threads are always allowed.
enum class Processes { one, many };

struct Limits {
    double cpu_s = 10;
    double wall_s = 10;  ///< for its CPU time and its sleep together
    std::size_t memory_mib = 1024;
    std::size_t output_mib = 8;
    std::size_t folder_mib = 64;
    bool errors_are_output = false;  ///< standard error counts toward `output_mib`
};

constexpr int max_threads = 512;
constexpr int max_open_files = 1024;

/// Why a run did not end as the program chose.
enum class Breach { none, time, memory, hidden_memory, output, folder, threads, cancelled };

/// How a run ended and what it used.
struct RunStatus {
    Breach breach = Breach::none;
    int exit_code = 0;
    int signal = 0;
    double cpu_ms = 0;
    double wall_ms = 0;
    double asleep_ms = 0;   ///< with no thread on a core or waiting for one
    double excused_ms = 0;  ///< for how long the program that it talks to was awake
    std::size_t memory_kib = 0;
    bool wrote_to_disk = false;  ///< in a work folder that is not in memory

    /// The time that counts against it, which is the same however busy the machine is.
    double own_ms() const { return cpu_ms + std::max(0.0, asleep_ms - excused_ms); }

    bool exited_with(int code) const {
        return breach == Breach::none && signal == 0 && exit_code == code;
    }
};

}  // namespace judge
