#include "analysis/stress.hpp"

#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "formats/workspace/store.hpp"
#include "report/failure_text.hpp"
#include "report/html/page.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/run_printer.hpp"
#include "report/table.hpp"
#include "report/tolerance_text.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

struct StressCall : Options {
    StressOptions search;
    std::string save;
};

void declare_stress(CommandLine& line, StressCall& options) {
    line.operand("PROBLEM", options.problem);
    line.operand("FILE", options.files);
    line.number({"--for", "SECONDS", "The most time to spend searching; by default 10"},
                {0.001, 1e6}, options.search.search_seconds);
    line.number({"--shrink-for", "SECONDS", "The most time to spend shrinking; by default 10"},
                {0, 1e6}, options.search.shrink_seconds);
    line.text({"--save", "NAME", "Store the failing case as regression/NAME"}, options.save);
    add_seed_option(line, options);
    line.text({"--generator", "FILE", "A program that prints a case, given a seed as its argument"},
              options.generator);
    add_reference_option(line, options);
    add_judging_options(line, options);
    add_report_options(line, options);
    line.excludes("--generator", {"--case"});
}

void check_stress_call(const StressCall& options, const Context& context, const Problem& problem) {
    if (problem.generators.empty()) {
        throw CallError(
            "{} has no generator; name one with --generator FILE, and a right solution "
            "with --reference FILE",
            problem.name);
    }
    if (!problem.reference && problem.needs_answers()) {
        throw CallError("{} has no reference to give the answers; name one with --reference FILE",
                        problem.name);
    }
    if (options.save.empty()) return;
    context.require_storable(problem, "a case", "leave out --save, and take the input from --json");
    place_for_regression_case(problem, options.save);
}

/// Offers no command, since none can name a case that the search made.
class AdviceOnly : public Hints {
public:
    explicit AdviceOnly(const Hints& hints) : hints_(hints) {}

    std::string on(Advice advice) const override { return hints_.on(advice); }

private:
    const Hints& hints_;
};

void print_stress(const StressResult& stress, const Hints& hints, Console& console) {
    constexpr std::size_t input_lines = 60;
    const SubmissionResult& result = stress.submission;
    const std::string name = visible_line(result.solution);
    if (result.verdict == Verdict::AC) {
        console.print(fmt::format("  {}  {} in {}; another --seed tries others\n", name,
                                  console.paint(Tone::good, "no failure"),
                                  counted(stress.tried, "case")));
        return console.print(indented(notes_text(result), "    "));
    }
    const std::string verdict = console.paint(Tone::bad, verdict_text(result));
    const std::string& message = stress.found() ? result.cases[0].message : result.message;
    console.print(fmt::format("  {}  {}  {}\n", name, verdict, visible(message)));
    console.print(indented(notes_text(result), "    "));
    if (!stress.found()) {
        return console.print(indented(failure_text(result, AdviceOnly(hints)), "    "));
    }
    console.print(indented(
        fmt::format(
            "found after {}; shrunk from {} to {} in {}{}\n", counted(stress.tried, "case"),
            with_commas(stress.first_bytes), counted(stress.smallest.input.size(), "byte"),
            counted(stress.shrinking.steps, "step"),
            stress.shrinking.was_cut_short ? ", and stopped early (see --shrink-for)" : "") +
            evidence_text(*result.cases[0].evidence, input_lines),
        "    "));
}

/// A stored input is cleaned as it is read, and a generated one is not.
bool reads_back_unchanged(const PreparedProblem& prepared, const fs::path& file,
                          const std::string& input) {
    std::string as_read;
    prepared.machine().pool().run([&](Worker& worker) {
        as_read =
            prepared.case_maker().take_input(worker, file, input, prepared.problem().settings);
    });
    return as_read == input;
}

void save_failure(const StressResult& stress, const PreparedProblem& prepared,
                  const std::string& name, Context& context) {
    const fs::path place = place_for_regression_case(prepared.problem(), name);
    store_case(place, stress.smallest.input, stress.smallest.answer);
    CaseResult saved;
    saved.id = "regression/" + name;
    context.console().print(
        visible(fmt::format("    saved as {}\n    again: {}\n", display_path(place),
                            context.hints().judge_again(stress.submission, &saved))));
    if (reads_back_unchanged(prepared, place, stress.smallest.input)) return;
    context.console().print(
        "    warning: its line ends or blank last lines change when the file is read, so it may no "
        "longer fail; make the generator print clean text\n");
}

/// JUnit and the page show it as a run of one case.
void write_stress_reports(const StressCall& options, const StressResult& stress,
                          ProblemSummary problem, RunReport run) {
    if (!options.json.empty()) write_output(options.json, json_of(stress));
    problem.cases.assign(stress.submission.cases.begin(), stress.submission.cases.end());
    problem.coverage = Coverage::whole;
    run.problems = {std::move(problem)};
    run.results = {stress.submission};
    const Hints none;  // its case is not one that judge run knows
    if (!options.junit.empty()) write_output(options.junit, junit_of(run, none));
    if (!options.html.empty()) write_output(options.html, html::page_of(run, none));
}

Exit stress_test(const StressCall& options) {
    Context context(options);
    const Problem problem = context.open();
    check_stress_call(options, context, problem);
    const CallSequence calls = options.generator.empty()
                                   ? CallSequence(problem, options.cases, options.seed)
                                   : CallSequence(options.seed);
    std::vector<Submission> submissions = context.read(problem, context.named_or_stored(problem));
    Console& console = context.console();
    ProgressPrinter progress(console);
    const auto prepared =
        prepare(context.machine(), problem, {Preparation::Purpose::search}, submissions, progress);

    const StopWhen interrupted(catch_interrupt());
    console.print(fmt::format("{}  stress  seed {}  {:g} s  {}{}",
                              console.paint(Tone::strong, visible_line(problem.name)), options.seed,
                              prepared->limits().cpu_s,
                              isolation_text(context.machine().isolation()),
                              end_of_header(prepared->summary().tolerances)));
    StressOptions how = options.search;
    how.draws_picture = !options.html.empty();
    const StressResult result = stress(*prepared, std::move(submissions.front()), calls, how,
                                       progress, interrupted.token());

    print_stress(result, context.hints(), console);
    if (result.found() && !options.save.empty()) {
        save_failure(result, *prepared, options.save, context);
    } else if (result.found() && !problem.workspace.empty() &&
               !Workspace(problem.workspace).is_installed()) {
        console.print("    add --save NAME to keep it as a case\n");
    }
    write_stress_reports(options, result, prepared->summary(), context.new_report());
    const Exit code = exit_for(result.submission);
    return code == Exit::success && interrupted.token().stop_requested() ? Exit::interrupted : code;
}

}  // namespace

Subcommand stress_command() {
    return {{"stress",
             "Find a failing input, and shrink it\n"
             "Fresh cases are tried from small to large, after any that --case names.\n"
             "Ctrl-C keeps the smallest failure so far.",
             {"judge stress dots-and-boxes mine.py",
              "judge stress rooks mine.py --case sparse/005 --save overflow",
              "judge stress abc mine.cpp --generator gen.py --reference brute.py"}},
            declare_stress,
            stress_test};
}

}  // namespace judge::cli
