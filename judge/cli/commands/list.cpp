#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/table.hpp"

namespace judge::cli {
namespace {

void declare_list(CommandLine& line, Options& options) {
    line.operand("PROBLEM", as_text(options.problem), CommandLine::Need::optional);
    take_settings(line, options, {"--json"});
}

Exit list(const Options& options) {
    Context context(options);
    std::vector<RefusedProblem> refused;
    const std::vector<Problem> problems = context.open_named_or_all(refused);
    Table table("lrrl");
    for (const Problem& problem : problems) {
        table.add({problem.name, counted(problem.cases.size(), "case"),
                   counted(problem.submissions.size(), "solution"), problem.title});
    }
    context.console().print(table.text());
    Console(STDERR_FILENO).print(refused_problems_text(refused));
    if (!options.json.empty()) write_output(options.json, json_of(problems));
    return refused.empty() ? Exit::success : Exit::user_error;
}

}  // namespace

Subcommand list_command() {
    return {{"list",
             "List the problems\nThe JSON also lists each one's cases and solutions.",
             {"judge list"}},
            declare_list,
            list};
}

}  // namespace judge::cli
