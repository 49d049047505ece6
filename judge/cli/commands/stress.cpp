#include "analysis/search/stress.hpp"

#include "cli/advice.hpp"
#include "cli/outputs.hpp"
#include "cli/searching.hpp"
#include "report/csv/csv.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/junit/junit.hpp"
#include "report/terminal/search_text.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

struct StressCall : Options {
    StressOptions search;
    std::optional<double> seconds;
    bool slowest = false;
    std::string save;
    const CommandLine* line = nullptr;

    double search_seconds() const { return seconds.value_or(slowest ? 40 : search.search_seconds); }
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
    line.option({"--save", "NAME", "Store the input that is found as a case"},
                as_text(options.save));
    take_settings(line, options, search_settings);
    take_settings(line, options, {"--debug"});
    take_settings(line, options, judging_settings());
    take_settings(line, options, report_settings);
    take_settings_files(line, options);
    line.excludes("--slowest", {"--shrink-for", "--debug", "--junit", "--html", "--csv"});
    line.excludes("--generator", {"--case"});
    options.line = &line;
}

void check_stress_call(const StressCall& options, const Problem& problem) {
    if (problem.input_route == InputRoute::none)
        throw CallError("{} takes no input, so there is none to search for; use judge run",
                        problem.name);
    if (problem.cases.empty() && options.generator.empty() && problem.validators.empty()) {
        throw CallError(
            "{} has no cases to start from and no generator; name one with --generator FILE, and a "
            "right solution "
            "with --reference FILE",
            problem.name);
    }
    if (options.save.empty()) return;
    require_shelf(problem, "leave out --save, and take the input from --json");
    check_room_for({options.save, options.group}, problem);
}

Preparation preparation_for(const StressCall& options, const Context& context,
                            const Problem& problem) {
    if (options.slowest && !problem.cases.empty()) return context.preparation(problem);
    if (options.cases.empty()) return {.cases = cases_to_start_from(problem)};
    Preparation named = context.preparation(problem);
    std::erase_if(named.cases, std::mem_fn(&Case::generated));
    return named;
}

/// No command can name a case that the search made. It is repeated by the search, or else by the
/// name under which it was saved.
class StressHints : public CallHints {
public:
    StressHints(const CallHints& call, const CommandLine& line) : CallHints(call), line_(line) {}

    void saved_as(const std::string& id) { saved_.emplace().id = id; }

    std::string judge_again(const SubmissionResult& result, const CaseResult*) const override {
        if (saved_) return CallHints::judge_again(result, &*saved_);
        const Strings steering = {
            "--generator", "--generator-args", "--max-size", "--group", "--seed",
            "--for",       "--shrink-for",     "--case"};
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
Strings keep_failure(const StressResult& stress, const Oracle& oracle, const StressCall& options,
                     StressHints& hints) {
    if (options.save.empty()) {
        if (!takes_cases(oracle.prepared().problem())) return {};
        return {"add --save NAME to keep it as a case"};
    }
    const SavedCase saved = save_case(oracle, {options.save, options.group}, stress.smallest);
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

Exit seek_failure(const StressCall& options, Context& context, const Oracle& oracle,
                  Submission submission, const SearchPlan& plan, const std::stop_token& stop) {
    Console& console = context.console();
    StressOptions how = options.search;
    how.search_seconds = options.search_seconds();
    how.draws_picture = !options.html.empty();
    const StressResult result =
        stress(oracle, std::move(submission), plan, how, context.progress(), stop);

    StressHints hints(context.hints(), *options.line);
    print_stress(result, hints, console);
    Exit code = exit_for(result.submission);
    Strings remarks;
    if (result.found()) {
        try {
            remarks = keep_failure(result, oracle, options, hints);
        } catch (const Error& refusal) {  // the find and its reports must not be lost with it
            remarks = {with_advice(refusal)};
            code = Exit::user_error;
        }
        for (const std::string& line : remarks) console.print("    " + visible_line(line) + "\n");
        console.print("    again: " + visible_line(hints.judge_again(result.submission, nullptr)) +
                      "\n");
    }

    if (!result.can_prove) console.print(fmt::format("    hint: {}\n", how_to_prove));
    if (result.suspicion && !options.save.empty())
        console.print(
            "    a suspicion is not saved; if the input is valid, \"judge hack\" stores it\n");
    const RunReport run = as_run(result, oracle.prepared().summary(), context.new_report());
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (!options.junit.empty()) write_output(options.junit, junit_of(run, hints));
    if (!options.csv.empty()) write_output(options.csv, csv_of(run));
    if (!options.html.empty())
        write_output(options.html, html::page_of(result, run, remarks, hints));

    return code == Exit::success && stop.stop_requested() ? Exit::interrupted : code;
}

Exit seek_slowest(const StressCall& options, Context& context, const Oracle& oracle,
                  Submission submission, const SearchPlan& plan, const std::stop_token& stop) {
    Console& console = context.console();
    const SlowestResult result = find_slowest(oracle, std::move(submission), plan,
                                              options.search_seconds(), context.progress(), stop);
    console.print(slowest_text(result, context.hints()));
    // The report comes first: no search finds the same input again, and saving it may fail.
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (result.found && !result.can_prove) {
        console.print(fmt::format("    hint: {}\n", how_to_prove));
        return Exit::success;
    }
    if (result.found && !options.save.empty()) {
        const SavedCase saved = save_case(oracle, {options.save, options.group}, *result.found);
        for (const std::string& line : remarks_on(saved))
            console.print("    " + visible_line(line) + "\n");
    } else if (result.found && options.json.empty()) {
        console.print(takes_cases(oracle.prepared().problem())
                          ? "    add --save NAME to keep such an input as a case\n"
                          : "    add --json FILE to get all of such an input\n");
    }
    return exit_for(result.submission);
}

Exit stress_test(const StressCall& options) {
    if (options.files.empty()) throw CallError("FILE is missing; usage: judge stress PROBLEM FILE");
    Context context(options);
    Problem problem = context.open(Context::Unanswered::are_noted);
    check_stress_call(options, problem);
    bound_validators(problem, options.search_seconds());
    std::vector<Submission> submissions = context.read(problem, context.named_or_stored(problem));
    SearchPlan plan = plan_search(options, problem, submissions);
    if (!options.slowest)
        plan.tries =
            options.cases.empty() ? SearchPlan::Tries::short_cases : SearchPlan::Tries::all_cases;

    const Answerer answerer(context, problem, preparation_for(options, context, problem),
                            submissions);
    const PreparedProblem& prepared = answerer.prepared();
    const bool needs_answers =
        !options.slowest || !options.save.empty() || !problem.checks_one_output();
    if (needs_answers) answerer.require_solution();
    append(plan.programs, texts_of(answerer.accepted()));

    const StopWhen interrupted(catch_interrupt());
    Console& console = context.console();
    console.print(fmt::format(
        "{}  {}  seed {}  {:g} s  {}{}", console.paint(Tone::strong, visible_line(problem.name)),
        options.slowest ? "slowest input" : "stress", options.seed, prepared.limits().cpu_s,
        isolation_text(context.machine().isolation()), end_of_header(prepared.summary())));
    const auto seek = options.slowest ? seek_slowest : seek_failure;
    return seek(options, context, answerer.oracle(), std::move(submissions.front()), plan,
                interrupted.token());
}

}  // namespace

Subcommand stress_command() {
    return {{"stress",
             "Find a failing input and shrink it, or find the slowest\n"
             "Inputs come from edits of the cases, from a .ctd validator and from a generator.\n"
             "Answers come from the reference, or else from the accepted solutions.\n"
             "Ctrl-C keeps the smallest failure so far.",
             {"judge stress path/to/package mine.py",
              "judge stress rooks mine.py --case sparse/005 --save overflow",
              "judge stress logic-dots mine.cpp --slowest --save slow",
              "judge stress main.cpp --generator gen.py --reference brute.py"}},
            declare_stress,
            stress_test};
}

}  // namespace judge::cli
