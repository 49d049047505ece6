#pragma once

#include "analysis/audit/result.hpp"
#include "analysis/search/call_sequence.hpp"

namespace judge {

struct AuditOptions {
    double seconds = 40;  ///< for the mutants
    std::uint64_t seed = 1;
    std::optional<CallSequence> calls = {};  ///< none if there is no generator to search with
    bool may_have_brute_force =
        false;  ///< the call names the reference, which may take only small inputs
};

/// Runs every check on a problem and its compiled solutions. After a stop it returns what it has.
AuditResult audit(const PreparedProblem& prepared, std::vector<Submission> solutions,
                  const AuditOptions& options, Observer& observer, const std::stop_token& stop);

}  // namespace judge
