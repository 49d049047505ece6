#pragma once

#include "analysis/finding.hpp"
#include "analysis/mutation/changes.hpp"
#include "problem/case_data.hpp"
#include "results/result.hpp"

// What an audit found. Its text is raw and untrusted: each view escapes it.
namespace judge {

struct CheckResult {
    std::string name;
    std::string summary;  ///< what was tried, or why nothing was
    std::vector<Finding> findings = {};
};

/// A file of an accepted solution.
struct SourceFile {
    std::string solution;
    std::string name;  ///< the solution's, unless that has several files
    std::string text;
};

struct Mutant {
    std::size_t file = 0;                     ///< in MutationResult::files
    std::optional<SourceChange> change = {};  ///< none for the solution as it stands
};

/// A wrong program that passes every case.
struct Hole {
    Mutant mutant;
    CaseResult failure;
};

/// An input that the cases lack, with the holes that it was the first to prove. A broad one, which
/// breaks many mutants at once, may have none.
struct MissingCase {
    CaseData data;
    std::vector<Hole> holes = {};
    std::string saved_as = {};  ///< the ID of the case that now closes them
};

/// A mutant that passes every case, and every input of the search so far.
struct Survivor {
    Mutant mutant;
    std::size_t tried = 0;
};

/// Apart from `total`, each mutant counts once here, or else as a hole or a survivor.
struct MutantCounts {
    std::size_t total = 0;
    std::size_t untried = 0;
    std::size_t not_compiled = 0;
    std::size_t same_program = 0;  ///< it compiles to the same bytes as its solution
    std::size_t caught = 0;
    std::size_t stopped = 0;    ///< for running far longer than its solution does
    std::size_t suspected = 0;  ///< it fails only on an input that nothing vouches for

    std::size_t tried() const { return total - untried; }
};

struct MutationResult {
    std::vector<SourceFile> files;
    MutantCounts counts;
    std::vector<MissingCase> missing_cases;
    std::vector<Survivor> survivors;
    std::vector<MissingCase> suspicions;  ///< a few, where nothing can be proved

    double seconds = 0;  ///< that it was given
    bool can_prove = false;
    Strings weaknesses;    ///< see InputSources::weaknesses
    std::string obstacle;  ///< see Search::obstacle

    /// Those that are changes, and not accepted solutions as they stand.
    std::size_t mutant_holes() const;

    /// The mutants that pass every case, and those of them that were broken or had a real hunt.
    std::size_t passed() const { return mutant_holes() + counts.suspected + survivors.size(); }
    std::size_t hunted() const;

    /// Whether enough was tried and hunted for the absence of a hole to mean anything.
    bool could_tell() const;
};

struct AuditResult {
    ProblemSummary problem;
    std::uint64_t seed = 1;
    Isolation isolation = Isolation::full;
    std::vector<CheckResult> checks = {};
    MutationResult mutation = {};
    bool doubts_reference = false;  ///< it fails on a stored case, or contradicts its answer
    bool was_interrupted = false;

    std::size_t count(Finding::Weight weight) const;

    /// A saved case closes a hole, unless the wrong program is one that must be accepted.
    std::size_t open_holes() const;
    std::size_t closed_holes() const;

    bool has_proof_against() const { return open_holes() + count(Finding::Weight::fault) > 0; }
};

/// The audits of all the problems in a folder.
struct ContestAudit {
    std::vector<AuditResult> audits;
    std::vector<RefusedProblem> refused_problems;
    bool was_interrupted = false;
};

/// Whether this hole of the case is closed.
bool is_closed(const MissingCase& missing, const Hole& hole);

}  // namespace judge
