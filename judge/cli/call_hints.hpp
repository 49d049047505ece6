#pragma once

#include <map>

#include "cli/options.hpp"
#include "formats/workspace/workspace.hpp"
#include "report/hints.hpp"

namespace judge::cli {

/// Commands that repeat a part of this call, with those of its options that can change a verdict.
class CallHints : public Hints {
public:
    CallHints(const Options& options, const Workspace& workspace)
        : options_(options), workspace_(workspace) {}

    /// Only for a submission that it has been told of can it say how to judge it again.
    void add(const Problem& problem, const SubmissionRef& submission);

    /// The problem as the command line must name it.
    std::string operand_for(const Problem& problem) const;

    /// A shell line that gives the submission to a command. Empty if no file holds it.
    std::string command_on(const SubmissionResult& result, const std::string& command,
                           const Strings& more_words) const;

    std::string judge_again(const SubmissionResult& result, const CaseResult* test) const override;
    std::string print_input(const SubmissionResult& result, const CaseResult& test) const override;
    std::string on(Advice advice) const override;

private:
    struct Operands {
        std::string problem;
        std::string file;
    };

    const Operands* operands_of(const SubmissionResult& result) const;

    const Options& options_;
    const Workspace& workspace_;
    std::map<std::pair<std::string, std::string>, Operands> operands_;  ///< by their two names
};

}  // namespace judge::cli
