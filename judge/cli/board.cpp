#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "judging/time_limit.hpp"
#include "report/board_text.hpp"
#include "report/json_report.hpp"
#include "report/run_printer.hpp"

namespace judge::cli {
namespace {

Exit board(const Options& options) {
    Context context(options);
    std::vector<Problem> problems = context.open_named_or_all();
    RunOptions run_options = context.run_options();
    run_options.reuses_results = true;
    RunReport run = context.new_run();
    ProgressPrinter progress(context.console());
    for (Problem& problem : problems) {
        derive_time_limit(context.workshop(), problem, progress);
        std::vector<SubmissionRef> solutions = problem.submissions;
        std::erase_if(solutions, [](const SubmissionRef& solution) {
            return !solution.expectation.is_accepted();
        });
        judge_solutions(context.workshop(), problem, solutions, run_options, progress, run);
    }
    if (run.results.empty())
        throw UserError("there is no stored solution to rank; add one with judge submit");

    const std::vector<BoardEntry> entries = rank(run.results, options.sort);
    if (options.markdown) {
        context.console().print(board_markdown(entries, context.languages()));
        Console(STDERR_FILENO).print(unranked_text(run.results));
    } else {
        context.console().print(board_text(entries, context.languages()) +
                                unranked_text(run.results));
    }
    if (!options.json.empty()) write_output(options.json, json_of(entries));
    return exit_for(run);
}

}  // namespace

Subcommand board_command() {
    return {"board",
            "[PROBLEM]",
            "Rank the accepted solutions by bytes and by time\n"
            "A solution is judged again only if it, the cases or the rules have changed.",
            {"judge board", "judge board rooks --sort time", "judge board --markdown"},
            {{"--sort", "--markdown", "--seed", "--time-limit", "--memory-limit", "--json"},
             machine_options},
            board};
}

}  // namespace judge::cli
