#pragma once

#include <memory>
#include <vector>

#include "sandbox/sandbox.hpp"

namespace judge {

class ForkServer;

/// Starting an interpreter costs many times what a small run does. So one stays in a sandbox of its
/// own, and forks for each run. Those runs are not kept apart from each other, and their limits are
/// rough, so they may only screen. Not for two threads at once.
///
/// A server reads requests from descriptor 3, and replies on descriptor 1:
///
///     CPU_S WALL_S OUTPUT_LIMIT ARGUMENT_BYTES INPUT_BYTES \n arguments, NUL between them; input
///     WAIT_STATUS CPU_MS MEMORY_KIB OUTPUT_BYTES ERROR_BYTES \n output; errors
class ForkServers {
public:
    /// `settings` must outlive this.
    explicit ForkServers(const SandboxSettings& settings);
    ~ForkServers();

    /// Runs a command whose first word is the interpreter. Its server is started by `launch`,
    /// followed by the text of `file`. Nothing if only an ordinary run can tell what it does.
    std::optional<Run> run(const Strings& launch, const fs::path& file, const Command& command,
                           std::string_view input, const std::stop_token& stop);

    /// As Sandbox::dismiss.
    void dismiss();

private:
    const SandboxSettings& settings_;
    std::vector<std::unique_ptr<ForkServer>> servers_;  ///< the least recently used first
};

}  // namespace judge
