#pragma once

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
    double wall_s = 10;  ///< not counting time spent waiting for a core
    std::size_t memory_mib = 1024;
    std::size_t output_mib = 8;
    std::size_t folder_mib = 64;
};

constexpr int max_threads = 512;

/// Why a run did not end as the program chose.
enum class Breach { none, time, memory, output, folder, threads, cancelled };

/// How a run ended and what it used.
struct RunStatus {
    Breach breach = Breach::none;
    int exit_code = 0;
    int signal = 0;
    double cpu_ms = 0;
    double wall_ms = 0;
    double queued_ms = 0;  ///< the part of wall_ms spent waiting for a core
    std::size_t memory_kib = 0;

    bool exited_with(int code) const {
        return breach == Breach::none && signal == 0 && exit_code == code;
    }
};

}  // namespace judge
