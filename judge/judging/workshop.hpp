#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "judging/worker_pool.hpp"
#include "toolchain/builder.hpp"

namespace judge {

struct WorkshopSettings {
    fs::path cache_folder;
    std::optional<Isolation> isolation;  ///< none given: the better of full and reduced
    std::size_t jobs = 1;
    Strings hidden;
};

/// All that judging needs of the machine: the cache, the toolchains and the workers.
class Workshop {
public:
    /// Throws if the machine cannot give the isolation.
    Workshop(const WorkshopSettings& settings, const LanguageTable& languages);
    ~Workshop();

    const LanguageTable& languages() const { return languages_; }
    const Cache& cache() const { return cache_; }
    Builder& builder() { return builder_; }
    Isolation isolation() const { return sandboxes_.isolation; }

    /// The calling thread's worker.
    Worker& worker() { return workers_.front(); }

    /// Starts tasks 0 to count - 1 in order, on all workers. Once one throws no more are started,
    /// and the lowest one's exception is thrown here.
    void for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& task);

    /// The lowest index whose test holds, or `count`. The third argument tells a test that a
    /// lower one has already held.
    std::size_t find_first(
        std::size_t count,
        const std::function<bool(Worker&, std::size_t, const StopRequest&)>& test);

private:
    void choose_isolation(std::optional<Isolation> wanted);

    const LanguageTable& languages_;
    Cache cache_;
    Builder builder_;
    SandboxSettings sandboxes_;
    std::deque<Worker> workers_;
};

StopRequest after(double seconds, const StopRequest& interrupted);

}  // namespace judge
