#include "cli/context.hpp"
#include "report/terminal/problem_text.hpp"
#include "report/terminal/statement_text.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

void declare_show(CommandLine& line, Options& options) {
    line.operand("PROBLEM", as_text(options.problem));
    take_settings(line, options, {"--lang", "--seed"});
    take_judging_settings_files(options);
}

Exit show(const Options& options) {
    Context context(options);
    const Problem problem = context.open();
    require_statement_language(options, {&problem, 1});
    // Also where it is not shown, so that a problem with no cases, or a wrong example, is refused.
    const Case& example =
        *problem.select_cases(problem.example.empty() ? Strings() : Strings{problem.example})
             .front();
    auto samples = statement::samples_of(problem, context.case_bytes(problem));
    // Test files need not say which are samples.
    if (samples.empty() && problem.checks_one_output())
        samples = {statement::sample_of(example, context.case_bytes(problem)).value()};

    const statement::Statement shown = context.statement_of(problem, std::move(samples));
    Console& console = context.console();
    console.print(statement_text(shown, console.width()) + other_samples_text(shown) + "\n" +
                  visible(terms_text(problem, context.languages())));
    return Exit::success;
}

}  // namespace

Subcommand show_command() {
    return {{"show", "Print a statement, with its limits and samples", {"judge show rooks"}},
            declare_show,
            show};
}

}  // namespace judge::cli
