#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <optional>
#include <vector>

#include "sandbox/limits.hpp"
#include "support/descriptor.hpp"

namespace judge::supervisor {

/// A compiled seccomp program.
class Filter {
public:
    explicit Filter(std::vector<sock_filter> code);

    /// Applies it to this process, whose ID is `self`. Allocates nothing.
    bool enforce(pid_t self);

    /// Applies it, and returns the descriptor on which its reports come, if the kernel gives one.
    Descriptor enforce_with_listener();

private:
    long install(unsigned flags);

    std::vector<sock_filter> code_;
    std::vector<std::size_t> mentions_of_self_;
};

/// Forbids, to the supervisor and so to every program, the calls that neither needs.
void forbid_needless_calls();

/// Makes each large shared mapping wait for the supervisor to hear of it, and where programs have
/// no /tmp, each call for a nameless file too. Returns no descriptor where a container already
/// listens to our system calls.
Descriptor listen_for_calls(Isolation level);

/// The further filter for each run: what the supervisor itself must stay able to do.
class RunFilters {
public:
    explicit RunFilters(Isolation level);

    /// Null if nothing more is forbidden.
    Filter* for_run(Processes processes);

private:
    std::optional<Filter> for_one_process_;
    std::optional<Filter> for_many_processes_;
};

}  // namespace judge::supervisor
