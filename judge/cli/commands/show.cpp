#include "cli/context.hpp"
#include "report/terminal/problem_text.hpp"
#include "report/terminal/table.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void declare_show(CommandLine& line, Options& options) {
    line.operand("PROBLEM", as_text(options.problem));
    take_settings(line, options, {"--seed"});
    take_judging_settings_files(options);
}

std::string block(const std::string& heading, std::string_view whole) {
    const Excerpt excerpt = excerpt_of(whole);
    return "\n" + heading + ":\n" + indented(excerpt.text, "    ") +
           (excerpt.is_cut() ? "    [cut short; judge case prints it all]\n" : "");
}

Exit show(const Options& options) {
    Context context(options);
    const Problem problem = context.open();
    const Case& example =
        *problem.select_cases(problem.example.empty() ? Strings() : Strings{problem.example})
             .front();
    std::string text = fs::exists(problem.statement)
                           ? read_text(problem.statement, max_settings_bytes)
                           : problem.title + "\n";
    text += "\n" + terms_text(problem, context.languages());
    // A stored example needs no compiler and no sandbox.
    const auto shown = [&] {
        const std::optional<CaseData> stored = stored_as_shown(example);
        return stored ? *stored : as_shown(example, context.case_data(problem, example));
    };
    if (problem.input_route == InputRoute::none) {
        if (const std::string answer = shown().answer; !answer.empty())
            text += block("The answer", answer);
    } else if (problem.kind != Problem::Kind::interactive) {
        const CaseData data = shown();
        text += block("Example input (" + example.id + ")", data.input) +
                block("Its answer", data.answer);
    }
    context.console().print(visible(text));
    return Exit::success;
}

}  // namespace

Subcommand show_command() {
    return {{"show", "Print a statement, with its limits and an example", {"judge show rooks"}},
            declare_show,
            show};
}

}  // namespace judge::cli
