#pragma once

#include <optional>

#include "exec/worker_pool.hpp"
#include "toolchain/builder.hpp"

namespace judge {

struct MachineSettings {
    fs::path cache_folder;
    std::optional<Isolation> isolation;  ///< none given: the better of full and reduced
    std::size_t jobs = 1;
    Strings hidden;           ///< folders that no program may see
    std::size_t callers = 1;  ///< threads that judge at once, each with `jobs` workers to itself
};

/// All that judging needs of this computer: the languages, the cache and the workers. A process
/// has one, and any thread may use it.
class Machine {
public:
    /// Throws a MachineError if the isolation cannot be had.
    Machine(const MachineSettings& settings, const LanguageTable& languages);

    const LanguageTable& languages() const { return languages_; }
    const Cache& cache() const { return cache_; }
    Builder& builder() { return builder_; }
    WorkerPool& pool() { return pool_; }
    Isolation isolation() const { return sandboxes_.isolation; }

private:
    void choose_isolation(std::optional<Isolation> wanted);

    const LanguageTable& languages_;
    Cache cache_;
    Builder builder_;
    SandboxSettings sandboxes_;
    WorkerPool pool_;
};

}  // namespace judge
