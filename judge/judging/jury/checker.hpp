#pragma once

#include <deque>
#include <optional>

#include "judging/jury/jury_program.hpp"
#include "judging/run/verdict.hpp"
#include "problem/case_data.hpp"

namespace judge {

/// Adds all of the settings that a run or its check depends on.
void add_settings(Key& key, const CaseSettings& settings);

/// What a checker with this access may read of a source.
FileSet files_for_checker(const Source& source, SourceAccess access);

/// Decides whether a submission is right on a case: by the built-in comparison, the problem's
/// checkers or its interactor. Threads may share it.
class Checker {
public:
    Checker(Machine& machine, const Problem& problem);

    /// For building ahead.
    std::vector<const JuryProgram*> programs() const;

    /// Changes whenever the same output could get another check.
    std::string key() const;

    /// `submitted` is the submission's own files, for a problem whose checkers may read them. With
    /// none, a checker that needs a source gets the reference's.
    Check check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                std::string_view output, const std::stop_token& stop = {},
                const FileSet& submitted = {}) const;

    /// Runs the submission in a dialogue with the interactor.
    std::pair<Run, Check> interact(Worker& worker, const Command& submission, const CaseData& data,
                                   const CaseSettings& settings, const std::stop_token& stop,
                                   const FileSet& submitted) const;

    /// What a testlib interactor leaves for the checker after its dialogue with the reference.
    /// Throws a JuryError, which names the input by `which`, unless it accepts.
    std::string answer_by(Worker& worker, const JuryProgram& reference, const std::string& input,
                          const std::string& which, const Limits& limits,
                          const std::stop_token& stop) const;

    /// What the two say to each other in a run of its own, which decides nothing.
    std::string transcribe(Worker& worker, const Command& submission, const CaseData& data,
                           const CaseSettings& settings, const std::stop_token& stop,
                           const FileSet& submitted) const;

private:
    /// What a checker is told, apart from the output.
    struct Question {
        const CaseData& data;
        const CaseSettings& settings;
        const FileSet& submitted;
    };

    /// A checker's command, and our way into the folder that holds its files.
    struct Call {
        Command command;
        fs::path folder;
        const CaseData& data;
    };

    Call prepare_call(Worker& worker, const JuryProgram& checker, const Question& question,
                      std::string_view output) const;
    Call prepare_interactor(Worker& worker, const Command& submission,
                            const Question& question) const;
    Check ask(Worker& worker, const JuryProgram& checker, const Question& question,
              std::string_view output, const std::stop_token& stop) const;
    Check check_by_interactor(const Call& call, const Dialogue& dialogue) const;
    Check check_by_kattis(const JuryProgram& checker, const Call& call, const Run& run) const;
    Check check_by_testlib(const JuryProgram& checker, const Call& call, const Run& run) const;

    const Problem& problem_;
    std::deque<JuryProgram> checkers_;
    std::optional<JuryProgram> interactor_;
    FileSet reference_source_;
};

/// A hash of how a case with these settings is run and checked.
std::string key_of_settings(const CaseSettings& settings);

}  // namespace judge
