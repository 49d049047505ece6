#pragma once

#include <optional>

#include "judging/machine.hpp"
#include "problem/problem.hpp"
#include "results/result.hpp"

namespace judge {

/// A submission on its way to a result. Its source is read once, so what is judged is what is
/// counted and stored.
struct Submission {
    /// Reads the source, and starts no program. What is wrong with it costs only this submission.
    Submission(Machine& machine, const Problem& problem, SubmissionRef submitted);

    /// Settles the style and compiles. Afterwards either `program` is set, or `result` is final.
    void compile(Machine& machine, const Problem& problem, Worker& worker,
                 const std::stop_token& stop);

    /// If a compiler's or a program's messages say that a header or a module is missing, adds the
    /// likely cause to the result.
    void explain_missing_file(std::string_view log);

    bool has_cases_to_judge() const { return program || answers; }

    SubmissionRef ref;
    std::optional<Source> source;      ///< none if it cannot be read or is not to be compiled
    std::optional<Program> program;    ///< set while it has cases to be run on
    std::optional<FileSet> answers;    ///< by case, if it is those and no program
    std::optional<FileError> refusal;  ///< why it cannot be judged at all
    std::string dialect_note;          ///< on what runs it, where there was a choice
    SubmissionResult result;

private:
    void read(Machine& machine, const Problem& problem);
    void read_answers(const Problem& problem);
    void refuse(const FileError& error);
    void fail_to_compile(std::string message);
};

std::vector<Submission> read_submissions(Machine& machine, const Problem& problem,
                                         const std::vector<SubmissionRef>& refs);

}  // namespace judge
