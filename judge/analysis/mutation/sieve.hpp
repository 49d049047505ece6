#pragma once

#include "analysis/audit/result.hpp"
#include "analysis/mutation/bundler.hpp"
#include "analysis/mutation/case_order.hpp"

namespace judge {

/// What became of a mutant on the problem's cases.
struct Screening {
    Mutant mutant;
    std::size_t MutantCounts::*fate = &MutantCounts::untried;  ///< its count, unless it passed
    std::optional<Program> program = {};                       ///< if it passed
    std::optional<CaseResult> failure = {};                    ///< if that was a JE
};

/// Judges the mutants of one solution on the cases. Threads may share it.
class Sieve {
public:
    /// The problem and the original must outlive this.
    Sieve(const PreparedProblem& prepared, const Original& original, MutationRules rules);

    /// With an order that outlasts it, as when the solution itself keeps changing.
    Sieve(const PreparedProblem& prepared, const Original& original, MutationRules rules,
          std::shared_ptr<CaseOrder> order);

    Bundler& bundler() { return bundler_; }

    enum class Cases { likeliest, distinct, all };

    /// Nothing if only a build of its own can tell.
    std::optional<Screening> screen_bundled(Worker& worker, const Mutant& mutant,
                                            const Placement& placement, Cases cases,
                                            const std::stop_token& stop);

    /// Builds it in a folder that does not yet exist, which stays only if it passes.
    Screening screen_alone(Worker& worker, const Mutant& mutant, const std::string& unit,
                           const fs::path& folder, Cases cases, const std::stop_token& stop,
                           const Strings& last_flags = {});

private:
    struct Failure {
        std::size_t test;
        CaseResult result;
    };

    std::optional<Failure> first_failure(Worker& worker, const Program& program, Cases cases,
                                         const std::stop_token& stop) const;
    Screening count_as_failed(const Mutant& mutant, Failure failure);

    const PreparedProblem& prepared_;
    const Original& original_;
    Bundler bundler_;
    std::shared_ptr<CaseOrder> order_;
};

}  // namespace judge
