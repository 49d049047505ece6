#include "analysis/search/stress.hpp"

#include "cli/advice.hpp"
#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "cli/slowest.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/junit/junit.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/stress_text.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "workflows/add_case.hpp"
#include "workspace/store.hpp"

namespace judge::cli {
namespace {

struct StressCall : Options {
    StressOptions search;
    std::optional<double> seconds;
    bool slowest = false;
    std::string save;
    const CommandLine* line = nullptr;
};

void declare_stress(CommandLine& line, StressCall& options) {
    line.operand("PROBLEM", options.problem);
    line.operand("FILE", options.files, CommandLine::Need::optional);
    line.option(
        {"--slowest", "", "Look for the input on which it is slowest, and not for a failure"},
        as_flag(options.slowest));
    line.option({"--for", "SECONDS",
                 "The most time to spend searching; by default 10, or 40 for --slowest"},
                as_number(options.seconds, 0.001, 1e6));
    line.option({"--shrink-for", "SECONDS", "The most time to spend shrinking; by default 10"},
                as_number(options.search.shrink_seconds, 0, 1e6));
    line.option({"--save", "NAME", "Store the case that is found as regression/NAME"},
                as_text(options.save));
    take_settings(line, options, {"--seed", "--generator", "--reference", "--debug"});
    take_settings(line, options, judging_settings());
    take_settings(line, options, report_settings);
    take_settings_files(line, options);
    line.excludes("--slowest", {"--shrink-for", "--debug", "--junit", "--html"});
    line.excludes("--generator", {"--case"});
    options.line = &line;
}

void check_stress_call(const StressCall& options, const Context& context, const Problem& problem) {
    if (problem.input_route == InputRoute::none)
        throw CallError("{} takes no input, so there is none to search for; use judge run",
                        problem.name);
    if (problem.generators.empty()) {
        throw CallError(
            "{} has no generator; name one with --generator FILE, and a right solution "
            "with --reference FILE",
            problem.name);
    }
    const bool needs_reference =
        !options.slowest || !options.save.empty() || !problem.checks_one_output();
    if (needs_reference && !problem.reference && problem.needs_answers()) {
        throw CallError("{} has no reference to give the answers; name one with --reference FILE",
                        problem.name);
    }
    if (options.save.empty()) return;
    context.require_storable(problem, "a case", "leave out --save, and take the input from --json");
    place_for_regression_case(problem, options.save);
}

/// No command can name a case that the search made. It is repeated by the search, or else by the
/// name under which it was saved.
class StressHints : public Hints {
public:
    StressHints(const StressCall& options, const CallHints& call)
        : options_(options), call_(call) {}

    void saved_as(const std::string& id) { saved_.emplace().id = id; }

    std::string judge_again(const SubmissionResult& result, const CaseResult*) const override {
        if (saved_) return call_.judge_again(result, &*saved_);
        const Strings steering = {"--generator", "--seed", "--for", "--shrink-for", "--case"};
        return call_.command_on(result, "stress", options_.line->words_of(steering));
    }

    std::string print_input(const SubmissionResult& result, const CaseResult&) const override {
        return saved_ ? call_.print_input(result, *saved_) : "";
    }

    std::string on(Advice advice) const override { return call_.on(advice); }

private:
    const StressCall& options_;
    const CallHints& call_;
    std::optional<CaseResult> saved_;
};

/// Saves the failure if the call asks for that. Returns the lines that say what became of it.
Strings keep_failure(const StressResult& stress, const PreparedProblem& prepared,
                     const std::string& name, StressHints& hints) {
    if (name.empty()) {
        if (!is_storable(prepared.problem())) return {};
        return {"add --save NAME to keep it as a case"};
    }
    const SavedCase saved = save_regression_case(prepared, name, stress.smallest);
    hints.saved_as(saved.id);
    Strings lines = {"saved as " + display_path(saved.file)};
    if (!saved.warning.empty()) lines.push_back("warning: " + saved.warning);
    return lines;
}

/// JUnit and the page show it as a run of one case.
RunReport as_run(const StressResult& stress, ProblemSummary problem, RunReport run) {
    problem.cases.assign(stress.submission.cases.begin(), stress.submission.cases.end());
    problem.coverage = Coverage::whole;
    run.problems = {std::move(problem)};
    run.results = {stress.submission};
    return run;
}

Exit stress_test(const StressCall& options) {
    if (options.files.empty()) throw CallError("FILE is missing; usage: judge stress PROBLEM FILE");
    Context context(options);
    const Problem problem = context.open(Context::Unanswered::are_noted);
    check_stress_call(options, context, problem);
    const CallSequence calls = options.generator.empty()
                                   ? CallSequence(problem, options.cases, options.seed)
                                   : CallSequence(options.seed);
    if (options.slowest)
        return seek_slowest(options, context, problem, calls, options.seconds.value_or(40),
                            options.save);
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
                              end_of_header(prepared->summary())));
    StressOptions how = options.search;
    how.search_seconds = options.seconds.value_or(how.search_seconds);
    how.draws_picture = !options.html.empty();
    const StressResult result = stress(*prepared, std::move(submissions.front()), calls, how,
                                       progress, interrupted.token());

    StressHints hints(options, context.hints());
    print_stress(result, hints, console);
    Exit code = exit_for(result.submission);
    Strings remarks;
    if (result.found()) {
        try {
            remarks = keep_failure(result, *prepared, options.save, hints);
        } catch (const Error& refusal) {  // the find and its reports must not be lost with it
            remarks = {with_advice(refusal)};
            code = Exit::user_error;
        }
        for (const std::string& line : remarks) console.print("    " + visible_line(line) + "\n");
        console.print("    again: " + visible_line(hints.judge_again(result.submission, nullptr)) +
                      "\n");
    }

    const RunReport run = as_run(result, prepared->summary(), context.new_report());
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (!options.junit.empty()) write_output(options.junit, junit_of(run, hints));
    if (!options.html.empty())
        write_output(options.html, html::page_of(result, run, remarks, hints));

    return code == Exit::success && interrupted.token().stop_requested() ? Exit::interrupted : code;
}

}  // namespace

Subcommand stress_command() {
    return {{"stress",
             "Find a failing input and shrink it, or find the slowest\n"
             "Fresh cases are tried from small to large, after any that --case names.\n"
             "For a contest problem, name only your file, a --generator and a --reference.\n"
             "Ctrl-C keeps the smallest failure so far.",
             {"judge stress dots-and-boxes mine.py",
              "judge stress rooks mine.py --case sparse/005 --save overflow",
              "judge stress logic-dots mine.cpp --slowest --save slow",
              "judge stress main.cpp --generator gen.py --reference brute.py"}},
            declare_stress,
            stress_test};
}

}  // namespace judge::cli
