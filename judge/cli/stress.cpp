#include "analysis/stress.hpp"

#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "formats/workspace/store.hpp"
#include "judging/time_limit.hpp"
#include "report/failure_text.hpp"
#include "report/html/page.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/run_printer.hpp"
#include "report/table.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void check_call(const Options& options, const Context& context, const Problem& problem) {
    if (problem.generators.empty()) {
        throw UserError(
            "{} has no generator; name one with --generator FILE, and a right solution "
            "with --reference FILE",
            problem.name);
    }
    if (!problem.reference && problem.needs_answers()) {
        throw UserError("{} has no reference to give the answers; name one with --reference FILE",
                        problem.name);
    }
    if (!options.generator.empty() && !options.cases.empty()) {
        throw UserError(
            "--case starts from the problem's own generator; leave out --case or --generator");
    }
    if (options.save.empty()) return;
    context.require_storable(problem, "a case", "leave out --save, and take the input from --json");
    place_for_regression_case(problem, options.save);
}

void print(const StressResult& stress, Console& console) {
    constexpr std::size_t input_lines = 60;
    const SubmissionResult& result = stress.solution;
    const std::string name = visible_line(result.solution);
    if (result.verdict == Verdict::AC) {
        console.print(fmt::format("  {}  {} in {}; another --seed tries others\n", name,
                                  console.paint(Tone::good, "no failure"),
                                  counted(stress.tried, "case")));
        return console.print(indented(notes_text(result), "    "));
    }
    const std::string verdict = console.paint(Tone::bad, std::string(name_of(*result.verdict)));
    const std::string& message = stress.found() ? result.cases[0].message : result.message;
    console.print(fmt::format("  {}  {}  {}\n", name, verdict, visible(message)));
    console.print(indented(notes_text(result), "    "));
    if (!stress.found()) return console.print(indented(failure_text(result), "    "));
    console.print(indented(
        fmt::format("found after {}; shrunk from {} to {} in {}{}\n", counted(stress.tried, "case"),
                    with_commas(stress.first_bytes), counted(stress.smallest.input.size(), "byte"),
                    counted(stress.shrink_steps, "step"),
                    stress.was_cut_short ? ", and stopped early (see --shrink-for)" : "") +
            evidence_text(*result.cases[0].evidence, input_lines),
        "    "));
}

void write_outputs(const Options& options, const Problem& problem, const StressResult& stress,
                   RunReport run) {
    if (!options.json.empty()) write_output(options.json, json_of(stress));
    ProblemSummary& summary = run.problems.emplace_back();
    summary.name = problem.name;
    summary.title = problem.title;
    summary.limits = problem.limits;
    for (const CaseResult& test : stress.solution.cases)
        summary.cases.push_back({test.id, test.seed, test.hash});
    run.results = {stress.solution};
    if (!options.junit.empty()) write_output(options.junit, junit_of(run));
    if (!options.html.empty()) write_output(options.html, html::page_of(run));
}

Exit stress_test(const Options& options) {
    Context context(options);
    Problem problem = context.open(options.operands[0]);
    check_call(options, context, problem);
    Console& console = context.console();
    ProgressPrinter progress(console);
    derive_time_limit(context.workshop(), problem, progress);
    RunOptions run_options = context.run_options();
    run_options.stop = catch_interrupt();
    console.print(fmt::format("{}  stress  seed {}  {:g} s  {}\n",
                              console.paint(Tone::strong, visible_line(problem.name)), options.seed,
                              problem.limits.cpu_s,
                              isolation_text(context.workshop().isolation())));

    const SubmissionRef solution = context.solution_in(problem, options.operands[1]);
    const StressResult result =
        stress(context.workshop(), problem, solution, run_options,
               {options.seconds.value_or(10), options.shrink_seconds.value_or(10),
                options.generator.empty()},
               progress);
    print(result, console);
    const Exit code = exit_for(result.solution);
    if (result.found() && code == Exit::solution_failed && !options.save.empty()) {
        const fs::path place = place_for_regression_case(problem, options.save);
        store_case(place, result.smallest.input, result.smallest.answer);
        Strings again = run_options.again(problem, solution);
        append(again, {"--case", "regression/" + options.save});
        console.print(visible(fmt::format("    saved as {}\n    again: {}\n", display_path(place),
                                          shell_line(again))));
    } else if (result.found() && !problem.workspace.empty()) {
        console.print("    add --save NAME to keep it as a case\n");
    }
    write_outputs(options, problem, result, context.new_run());
    return code == Exit::success && run_options.stop() ? Exit::interrupted : code;
}

}  // namespace

Subcommand stress_command() {
    return {"stress",
            "PROBLEM FILE",
            "Find a failing input, and shrink it\n"
            "Fresh cases are tried from small to large, after any that --case names.\n"
            "Ctrl-C keeps the smallest failure so far.",
            {"judge stress dots-and-boxes mine.py",
             "judge stress rooks mine.py --case sparse/005 --save overflow",
             "judge stress abc mine.cpp --generator gen.py --reference brute.py"},
            {{"--for", "--shrink-for", "--save", "--seed", "--generator", "--reference"},
             limit_options,
             source_options,
             comparison_options,
             report_options,
             machine_options},
            stress_test};
}

}  // namespace judge::cli
