#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "sandbox/sandbox.hpp"
#include "support/diagnostic.hpp"
#include "toolchain/language.hpp"

namespace judge {

/// A language's tools as this machine has them.
struct Toolchain {
    std::map<std::string, std::string> tools;  ///< full paths by name
    fs::path prefix;                           ///< the folder above the first tool's
    Strings readable;
    std::string search_path;
    std::string identity;  ///< changes when a tool does
};

/// It costs only the programs in that language.
struct MissingToolchain : Unsupported {
    using Unsupported::Unsupported;
};

/// Finds toolchains on the PATH, once each. Safe for several threads.
class Toolchains {
public:
    explicit Toolchains(fs::path temp_folder) : temp_folder_(std::move(temp_folder)) {}

    /// Throws MissingToolchain, which names the package to install, or a FileError if the language
    /// asks for trust that it does not have.
    const Toolchain& of(const Language& language);

private:
    Toolchain find(const Language& language) const;
    std::optional<fs::path> behind_shim(const fs::path& program, const Language& language) const;

    fs::path temp_folder_;
    std::mutex mutex_;
    std::map<std::string, Toolchain> found_;  ///< by the definitions of their languages
};

/// Every program of this name on the PATH, in order.
std::vector<fs::path> find_on_path(const std::string& name);

constexpr Limits own_tool_limits = {.cpu_s = 60, .wall_s = 60};

/// Runs one of the user's own tools from the PATH, unconfined and in the user's environment.
Run run_own_tool(Strings argv, const fs::path& temp_folder, const Limits& limits = own_tool_limits);

/// What such a tool prints. Nothing if it fails or is not installed.
std::optional<std::string> output_of_own_tool(const Strings& argv, const fs::path& temp_folder);

}  // namespace judge
