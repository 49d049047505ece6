// The one answer to "could this get another result?". Reuse, the board, shards, baselines and the
// server compare these digests and nothing else. They name sources and flags, and no file or
// compiler of one machine, so they can go into reports.

#pragma once

#include <set>

#include "judging/run/case_job.hpp"

namespace judge {

class PreparedProblem;

/// A prepared problem's jobs, less the submission.
struct Revision {
    Revision() = default;
    explicit Revision(const PreparedProblem& prepared);

    Strings jobs;                    ///< by case: of its bytes and its CaseTerms
    std::set<std::string> repeated;  ///< those that several cases of a scored problem have
    std::string digest;              ///< of them all, and of how their results add up

    /// What only this machine adds to each job: the judge, the isolation and the checker's build.
    /// It is no part of `digest`.
    std::string machine;
};

/// The part of a revision that needs no case's bytes, no time limit and no toolchain.
std::string digest_of_rules(const Problem& problem, const Checker& checker,
                            const std::optional<JuryProgram>& grader);

/// Of how any source that is submitted becomes a program. With a revision, it tells whoever keeps
/// results and not builds, as a server does, whether those still hold.
std::string digest_of_admission(const Problem& problem, const LanguageTable& languages);

}  // namespace judge
