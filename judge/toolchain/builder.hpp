#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/turns.hpp"
#include "toolchain/cache.hpp"
#include "toolchain/program.hpp"

namespace judge {

struct CompileError {
    std::string summary;
    std::string details;
};

/// The line of a compiler's messages that says what is wrong, without those that lead up to it.
std::string first_error(const std::string& log);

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

    /// Builds it in a folder of the caller's, so that the cache keeps nothing of it. For a variant
    /// of a program that compiles, so the toolchain is not suspected of an error.
    std::optional<CompileError> build_in(const fs::path& folder, Program& program, Sandbox& sandbox,
                                         const std::stop_token& stop);

    /// Before a failure is blamed on a program: throws if its toolchain cannot run even a trivial
    /// one.
    void rule_out_toolchain(const Program& program, Sandbox& sandbox);

    /// Does a step that runs these built programs in these sandboxes, and that says whether all
    /// went well. If not, and a build or a work folder was deleted under it, that is made again and
    /// the step is repeated.
    void despite_cache_loss(const std::vector<const Program*>& programs,
                            const std::vector<Sandbox*>& sandboxes,
                            const std::function<bool()>& step);

private:
    std::optional<CompileError> make_folder(const Program& program, Sandbox& sandbox,
                                            const std::stop_token& stop);
    std::optional<CompileError> compile(const Program& program, const fs::path& precompiled,
                                        Sandbox& sandbox, const std::stop_token& stop);
    std::string precompile(const Program& program, Sandbox& sandbox);
    void probe(const Language& language, Sandbox& sandbox);

    /// Does `step`, which says whether it went well. If it did not, or if it threw, `make_good`
    /// replaces whatever the step has lost, and says whether there was any. Only then is the step
    /// done again. Losses that keep coming are a MachineError.
    static void repeat_if_spoiled(const std::function<bool()>& step,
                                  const std::function<bool()>& make_good);
    bool has_lost(const std::string& key, const std::string& identity_before) const;

    const Cache& cache_;
    Toolchains toolchains_;
    Turns turns_;  ///< so that two threads do not compile the same thing
};

}  // namespace judge
