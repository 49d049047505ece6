#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "results/result.hpp"
#include "toolchain/program.hpp"

namespace judge {

/// One build that can run as any of many mutants. Threads may share it.
class MutantBundle {
public:
    /// A compiled one. The mutants from `first_copy` on are copies, as is their control.
    MutantBundle(Program built, std::size_t first_copy, std::size_t unchanged_copy);

    /// A folder of scripts, in which the entry is number 0 and the others follow in this order.
    MutantBundle(Program built, const Strings& scripts);

    /// Removes the build, unless it is kept.
    ~MutantBundle();
    void keep() { is_kept_ = true; }

    Program program(std::size_t number) const;

    /// A folder of scripts that was deleted with the cache is made again with only one of them.
    bool has_lost(std::size_t number) const;

    bool has_copies() const { return unchanged_copy_ != 0; }
    bool is_copy(std::size_t number) const { return number >= first_copy_; }

    /// What the solution gets on a case when it is built and run as this mutant is. Unless that is
    /// AC, the mutant's failure there means nothing. `judge` is called if it is not yet known.
    Verdict control_verdict(std::size_t number, std::size_t test,
                            const std::function<Verdict(const Program&)>& judge);

private:
    Program shared_;
    std::vector<std::pair<std::string, std::string>> scripts_;  ///< names and texts, by number
    std::size_t first_copy_ = SIZE_MAX;
    std::size_t unchanged_copy_ = 0;
    std::atomic<bool> is_kept_ = false;

    std::mutex mutex_;
    std::map<std::pair<std::size_t, std::size_t>, Verdict> control_verdicts_;
};

}  // namespace judge
