#pragma once

#include <cstdint>

#include "sandbox/supervisor/system_paths.hpp"
#include "support/descriptor.hpp"

namespace judge::supervisor {

/// A Landlock rule set, which denies whatever is not allowed here. It uses all that the kernel
/// offers, and does nothing on a kernel without Landlock.
class Landlock {
public:
    /// The kernel's ABI version, or 0.
    static int version();

    /// Whether a program under Landlock can signal only its own descendants.
    static bool scopes_signals() { return version() >= 6; }

    Landlock();

    void allow_reading(const fs::path& path, const Paths& hidden);
    void allow_writing(const fs::path& folder);
    void allow_device(const fs::path& device);

    /// Called in the child. Allocates nothing.
    bool enforce() const;

private:
    void allow(const fs::path& path, std::uint64_t rights);

    std::uint64_t handled_ = 0;
    Descriptor rules_;
};

}  // namespace judge::supervisor
