#pragma once

#include "judging/entrant.hpp"

namespace judge {

/// What the board needs of past runs: each solution's verdict with its slowest or failing case.
/// The key holds everything that decided them, so a stale result is never found.
class ResultCache {
public:
    ResultCache(const Cache& cache, const ProblemSummary& problem, Isolation isolation);

    /// Keeps no TLE, RE or JE, which may be the machine's doing.
    void remember(const Entrant& entrant) const;

    /// Fills in the entrant's result, if it is known.
    bool recall(Entrant& entrant) const;

private:
    std::string key_of(const Entrant& entrant) const;

    const Cache& cache_;
    std::string problem_key_;
};

}  // namespace judge
