#include "cli/context.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct CaseCall : Options {
    std::string id;
    bool answer = false;
};

void declare_case(CommandLine& line, CaseCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("ID", as_text(options.id));
    line.option({"--answer", "", "Print the answer, not the input"}, as_flag(options.answer));
    take_settings(line, options, {"--seed"});
}

Exit print_case(const CaseCall& options) {
    Context context(options);
    const Problem problem = context.open(Context::Unanswered::are_noted);
    const std::string& id = options.id;
    const Case& test = *problem.select_cases({id}).front();
    if (test.id != id)
        throw CallError("\"{}\" is a group; name one of its cases, such as {}", id, test.id);

    if (options.answer && test.unanswered()) throw FileError({*test.unanswered()->complaint});

    const CaseData data = context.case_data(problem, test);
    const std::string& bytes = options.answer ? data.answer : data.input;
    context.console().print(isatty(STDOUT_FILENO) ? visible(bytes) : bytes);
    return Exit::success;
}

}  // namespace

Subcommand case_command() {
    return {{"case",
             "Print a case's input, as solutions get it, or its answer",
             {"judge case rooks random/003 --seed 7", "judge case rooks random/003 --answer"}},
            declare_case,
            print_case};
}

}  // namespace judge::cli
