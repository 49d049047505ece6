#pragma once

#include "judging/jury/jury_program.hpp"
#include "judging/run/verdict.hpp"
#include "problem/case_data.hpp"

namespace judge {

constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;

/// What a checker or an interactor is asked about.
struct Question {
    const CaseData& data;
    const CaseSettings& settings;
    std::string_view output;   ///< empty for an interactor
    const FileSet& submitted;  ///< what it may read of the source
};

/// One call of a checker or an interactor, ready to run.
struct JuryCall {
    const JuryProgram& program;
    Command command;
    fs::path folder;  ///< our way into the one that holds its files
    const CaseData& data;
    const RunRules& rules;
    bool takes_points;

    /// The check of a run that gave no finding. `context` continues the first sentence.
    Check failure(const Run& run, std::string_view context, Advice advice = Advice::none) const {
        return {.finding = Check::Finding::jury_failed,
                .message = program.failure(run, command.limits, context),
                .advice = advice};
    }
};

/// How a checker or an interactor is called, and how it answers.
class JuryProtocol {
public:
    virtual ~JuryProtocol() = default;

    virtual int accepting_exit() const = 0;

    /// Adds to the files of its folder, which it sees as `inside`, and returns its arguments.
    virtual Strings lay_out(const Question& question, const RunRules& rules, const fs::path& inside,
                            FileSet& files) const = 0;

    virtual Check finding(const JuryCall& call, const Run& run) const = 0;

    /// Whether an ending that reads as a rejection may be an uncaught error.
    virtual bool may_have_crashed(const JuryCall&, const Run&) const { return false; }

    /// What an interactor left for a checker. Nothing if the protocol gives it the last word.
    virtual std::optional<std::string> output_left(const JuryCall&) const { return std::nullopt; }
};

const JuryProtocol& kattis_protocol();
const JuryProtocol& testlib_protocol();

inline const JuryProtocol& protocol_of(const JuryProgram& program) {
    return program.protocol() == Protocol::testlib ? testlib_protocol() : kattis_protocol();
}

/// What the checker wrote for the jury before this pass.
std::string message_of_earlier_passes(const CaseData& data);

/// With no reason given, it is what the run wrote to stderr.
inline Check rejection(const Run& run, Check check = {Check::Finding::rejected}) {
    if (check.message.empty()) check.message = trim(run.errors);
    if (check.message.empty()) check.message = "the checker rejects the output and gives no reason";
    return check;
}

}  // namespace judge
