#include "analysis/search/stress.hpp"

#include "cli/advice.hpp"
#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/junit/junit.hpp"
#include "report/terminal/search_text.hpp"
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
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("FILE", as_texts(options.files), CommandLine::Need::optional);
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
class StressHints : public CallHints {
public:
    StressHints(const CallHints& call, const CommandLine& line) : CallHints(call), line_(line) {}

    void saved_as(const std::string& id) { saved_.emplace().id = id; }

    std::string judge_again(const SubmissionResult& result, const CaseResult*) const override {
        if (saved_) return CallHints::judge_again(result, &*saved_);
        const Strings steering = {"--generator", "--seed", "--for", "--shrink-for", "--case"};
        return command_on(result, "stress", line_.words_of(steering));
    }

    std::string print_input(const SubmissionResult& result, const CaseResult&) const override {
        return saved_ ? CallHints::print_input(result, *saved_) : "";
    }

private:
    const CommandLine& line_;
    std::optional<CaseResult> saved_;
};

Strings remarks_on(const SavedCase& saved) {
    Strings lines = {saved.text()};
    if (!saved.warning.empty()) lines.push_back("warning: " + saved.warning);
    return lines;
}

/// Saves the failure if the call asks for that. Returns the lines that say what became of it.
Strings keep_failure(const StressResult& stress, const PreparedProblem& prepared,
                     const std::string& name, StressHints& hints) {
    if (name.empty()) {
        if (!is_storable(prepared.problem())) return {};
        return {"add --save NAME to keep it as a case"};
    }
    const SavedCase saved = save_regression_case(prepared, name, stress.smallest);
    hints.saved_as(saved.id);
    return remarks_on(saved);
}

/// JUnit and the page show it as a run of one case.
RunReport as_run(const StressResult& stress, ProblemSummary problem, RunReport run) {
    problem.cases.assign(stress.submission.cases.begin(), stress.submission.cases.end());
    problem.coverage = Coverage::whole;
    run.problems = {std::move(problem)};
    run.results = {stress.submission};
    return run;
}

Exit seek_failure(const StressCall& options, Context& context, const PreparedProblem& prepared,
                  Submission submission, const CallSequence& calls, const std::stop_token& stop) {
    Console& console = context.console();
    StressOptions how = options.search;
    how.search_seconds = options.seconds.value_or(how.search_seconds);
    how.draws_picture = !options.html.empty();
    const StressResult result =
        stress(prepared, std::move(submission), calls, how, context.progress(), stop);

    StressHints hints(context.hints(), *options.line);
    print_stress(result, hints, console);
    Exit code = exit_for(result.submission);
    Strings remarks;
    if (result.found()) {
        try {
            remarks = keep_failure(result, prepared, options.save, hints);
        } catch (const Error& refusal) {  // the find and its reports must not be lost with it
            remarks = {with_advice(refusal)};
            code = Exit::user_error;
        }
        for (const std::string& line : remarks) console.print("    " + visible_line(line) + "\n");
        console.print("    again: " + visible_line(hints.judge_again(result.submission, nullptr)) +
                      "\n");
    }

    const RunReport run = as_run(result, prepared.summary(), context.new_report());
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (!options.junit.empty()) write_output(options.junit, junit_of(run, hints));
    if (!options.html.empty())
        write_output(options.html, html::page_of(result, run, remarks, hints));

    return code == Exit::success && stop.stop_requested() ? Exit::interrupted : code;
}

Exit seek_slowest(const StressCall& options, Context& context, const PreparedProblem& prepared,
                  Submission submission, const CallSequence& calls, const std::stop_token& stop) {
    Console& console = context.console();
    const SlowestResult result =
        find_slowest(prepared, std::move(submission), calls, options.seconds.value_or(40),
                     context.progress(), stop);
    console.print(slowest_text(result, context.hints()));
    // The report comes first: no search finds the same input again, and saving it may fail.
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (result.found && !options.save.empty()) {
        const SavedCase saved = save_regression_case(prepared, options.save, *result.found);
        for (const std::string& line : remarks_on(saved))
            console.print("    " + visible_line(line) + "\n");
    } else if (result.found && options.json.empty()) {
        console.print(is_storable(prepared.problem())
                          ? "    add --save NAME to keep such an input as a case\n"
                          : "    add --json FILE to get all of such an input\n");
    }
    return exit_for(result.submission);
}

Exit stress_test(const StressCall& options) {
    if (options.files.empty()) throw CallError("FILE is missing; usage: judge stress PROBLEM FILE");
    Context context(options);
    const Problem problem = context.open(Context::Unanswered::are_noted);
    check_stress_call(options, context, problem);
    const CallSequence calls = options.generator.empty()
                                   ? CallSequence(problem, options.cases, options.seed)
                                   : CallSequence(options.seed);
    std::vector<Submission> submissions = context.read(problem, context.named_or_stored(problem));
    Preparation preparation;
    if (options.slowest && !problem.cases.empty()) preparation = context.preparation(problem);
    preparation.purpose = Preparation::Purpose::search;
    const auto prepared =
        prepare(context.machine(), problem, preparation, submissions, context.progress());

    const StopWhen interrupted(catch_interrupt());
    Console& console = context.console();
    console.print(fmt::format(
        "{}  {}  seed {}  {:g} s  {}{}", console.paint(Tone::strong, visible_line(problem.name)),
        options.slowest ? "slowest input" : "stress", options.seed, prepared->limits().cpu_s,
        isolation_text(context.machine().isolation()), end_of_header(prepared->summary())));
    const auto seek = options.slowest ? seek_slowest : seek_failure;
    return seek(options, context, *prepared, std::move(submissions.front()), calls,
                interrupted.token());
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
