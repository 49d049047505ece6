#pragma once

#include <deque>
#include <optional>

#include "judging/jury/protocol.hpp"

namespace judge {

/// What a checker with this access may read of a source.
FileSet files_for_checker(const Source& source, SourceAccess access);

/// Decides whether a submission is right on a case: by the built-in comparison, the problem's
/// checkers or its interactor. Threads may share it.
class Checker {
public:
    Checker(Machine& machine, const Problem& problem);

    /// For building ahead.
    std::vector<const JuryProgram*> programs() const;

    const RunRules& rules() const { return rules_; }
    const std::optional<JuryProgram>& interactor() const { return interactor_; }

    /// Whether an output is checked by the built-in comparison, and by no checker.
    bool compares() const { return checkers_.empty(); }

    /// Of its rules and its programs' sources, and so the same on every machine.
    std::string digest() const;

    /// Of what this machine builds from those.
    std::string build_key() const;

    /// `submitted` is the submission's own files, for a problem whose checkers may read them. With
    /// none, a checker that needs a source gets the reference's.
    Check check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                std::string_view output, const std::stop_token& stop = {},
                const FileSet& submitted = {}) const;

    /// Fills the folder of the worker's jury sandbox for a run of one of its programs.
    JuryCall prepare_call(Worker& worker, const JuryProgram& program,
                          const Question& question) const;

private:
    Check ask(Worker& worker, const JuryProgram& checker, const Question& question,
              const std::stop_token& stop) const;

    const RunRules& rules_;
    bool takes_points_;
    std::deque<JuryProgram> checkers_;
    std::optional<JuryProgram> interactor_;
    FileSet reference_source_;
};

}  // namespace judge
