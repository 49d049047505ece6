#include "cli/slowest.hpp"

#include "cli/outputs.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/slowest_text.hpp"
#include "support/encoding.hpp"
#include "workflows/add_case.hpp"

namespace judge::cli {
namespace {

std::string save_slowest(const PreparedProblem& prepared, const std::string& name,
                         const CaseData& data) {
    const SavedCase saved = save_regression_case(prepared, name, data);
    return "    saved as " + visible_line(display_path(saved.file)) + "\n" +
           (saved.warning.empty() ? "" : "    warning: " + saved.warning + "\n");
}

}  // namespace

Exit seek_slowest(const Options& options, Context& context, const Problem& problem,
                  const CallSequence& calls, double seconds, const std::string& save) {
    std::vector<Submission> submissions = context.read(problem, context.named_or_stored(problem));
    Console& console = context.console();
    ProgressPrinter progress(console);
    Preparation preparation = problem.cases.empty() ? Preparation() : context.preparation(problem);
    preparation.purpose = Preparation::Purpose::search;
    const auto prepared = prepare(context.machine(), problem, preparation, submissions, progress);

    const StopWhen interrupted(catch_interrupt());
    console.print(fmt::format("{}  slowest input  seed {}  {:g} s  {}{}",
                              console.paint(Tone::strong, visible_line(problem.name)), options.seed,
                              prepared->limits().cpu_s,
                              isolation_text(context.machine().isolation()),
                              end_of_header(prepared->summary())));
    const SlowestResult result = find_slowest(*prepared, std::move(submissions.front()), calls,
                                              seconds, progress, interrupted.token());
    console.print(slowest_text(result, context.hints()));
    // The report comes first: no search finds the same input again, and saving it may fail.
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (result.found && !save.empty()) {
        console.print(save_slowest(*prepared, save, *result.found));
    } else if (result.found && options.json.empty()) {
        console.print(is_storable(problem) ? "    add --save NAME to keep such an input as a case\n"
                                           : "    add --json FILE to get all of such an input\n");
    }
    return exit_for(result.submission);
}

}  // namespace judge::cli
