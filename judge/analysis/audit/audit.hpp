#pragma once

#include "analysis/audit/result.hpp"
#include "analysis/search/sources.hpp"

namespace judge {

struct AuditOptions {
    double seconds = 40;  ///< for the mutants
    SearchPlan plan = {};
    bool may_have_brute_force =
        false;  ///< the call names the reference, which may take only small inputs
    /// The problem's accepted solutions, compiled, where other files are audited in their place.
    std::vector<Submission> jury = {};
    /// Called at the end, while there is still an oracle to give the missing cases their answers.
    std::function<void(const Oracle&, AuditResult&)> save = {};
};

/// Runs every check on a problem and its compiled solutions. After a stop it returns what it has.
AuditResult audit(const PreparedProblem& prepared, std::vector<Submission> solutions,
                  const AuditOptions& options, Observer& observer, const std::stop_token& stop);

}  // namespace judge
