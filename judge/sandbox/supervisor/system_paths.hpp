#pragma once

#include <array>
#include <vector>

#include "support/paths.hpp"

namespace judge::supervisor {

using Paths = std::vector<fs::path>;

/// What every program may read. Not /usr/share, /usr/src or /opt, where people keep problems.
inline constexpr std::array system_paths = {
    "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec",      "/usr/include",     "/usr/local/lib",
    "/bin",     "/lib",     "/lib64",     "/etc/alternatives", "/etc/ld.so.cache",
};

inline constexpr std::array devices = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

}  // namespace judge::supervisor
