#pragma once

#include <optional>
#include <string>

#include "toolchain/cache.hpp"
#include "toolchain/program.hpp"

namespace judge {

struct CompileError {
    std::string summary;
    std::string details;
};

/// Turns sources into programs in the cache. Safe for several threads, each with its own sandbox.
class Builder {
public:
    explicit Builder(const Cache& cache) : cache_(cache), toolchains_(cache.temp_folder()) {}

    Toolchains& toolchains() { return toolchains_; }

    /// With a driver, the source is a function. Throws MissingToolchain.
    Program plan(const Source& source, const fs::path& driver = {});

    /// Makes the program's folder exist, or says why the source does not compile.
    std::optional<CompileError> build(const Program& program, Sandbox& sandbox,
                                      const std::stop_token& stop = {});

    /// Before a failure is blamed on a program: throws if its toolchain cannot run even a trivial
    /// one, or if its folder was damaged while it ran.
    void rule_out_own_faults(const Program& program, Sandbox& sandbox);

private:
    std::optional<CompileError> compile(const Program& program, Sandbox& sandbox,
                                        const std::stop_token& stop);
    fs::path precompile(const Program& program, Sandbox& sandbox);
    void probe(const Language& language, Sandbox& sandbox);

    const Cache& cache_;
    Toolchains toolchains_;
};

}  // namespace judge
