#include "cli/outputs.hpp"
#include "cli/searching.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct HackCall : Options {
    std::string input;
    std::string name;
};

void declare_hack(CommandLine& line, HackCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("INPUT", as_text(options.input));
    line.option({"--name", "NAME", "The name of the case; by default it is named by its hash"},
                as_text(options.name));
    take_settings(line, options, {"--group", "--reference"});
    take_settings(line, options, answering_settings());
    take_settings(line, options, report_settings);
    take_settings_files(line, options);
}

/// Returns the ID of its case.
std::string store_input(const HackCall& options, Context& context, const Problem& problem) {
    const fs::path file = file_or_stdin(options.input);
    const std::string saved = read_file_or_pipe(file, max_case_bytes);
    Preparation preparation;
    for (const Case& test : problem.cases) {
        if (!test.generated()) preparation.cases.push_back(&test);
    }
    Console& console = context.console();
    const Answerer answerer(context, problem, preparation);
    const PreparedProblem& prepared = answerer.prepared();
    if (prepared.fault()) throw *prepared.fault();
    answerer.require_solution();
    if (!answerer.oracle().has_solution() && problem.checks_one_output())
        throw CallError(
            "{} has no right solution to show that the input can be solved; name one with "
            "--reference FILE",
            problem.name);

    CaseData data;
    data.unshaped = saved;
    data.input = take_found_input(prepared, file, saved, options.group);
    if (std::string id = case_with_input(prepared, data.input, options.group); !id.empty()) {
        console.print(visible_line(SavedCase{id}.text()) + "\n");
        return id;
    }
    const std::string name =
        options.name.empty() ? name_by_content("hack", data.input) : options.name;

    const SavedCase stored = save_case(answerer.oracle(), {name, options.group}, data);
    console.print(visible_line(stored.text()) + "\n");
    if (const Vetter vetter(answerer.oracle(), {}); !vetter.vouches())
        console.print("warning: " + vetter.doubt() + ", so the input may be invalid\n");
    return stored.id;
}

/// Those that must be accepted come first, since they are the news.
std::string broken_text(const RunReport& run, const Problem& problem, const Case& test) {
    const double worth = problem.is_scored() ? problem.groups[test.group].grading->accept_score : 0;
    Strings right;
    Strings wrong;
    Strings poorer;
    for (const SubmissionResult& result : run.results) {
        if (result.verdict == Verdict::AC && !result.cases.empty() &&
            is_below(result.cases.front().score.value_or(0), worth))
            poorer.push_back(short_name(result.problem, result.solution));
        if (!result.failing_case() || result.verdict == Verdict::JE) continue;
        (result.expectation.is_accepted() ? right : wrong)
            .push_back(short_name(result.problem, result.solution));
    }
    std::string text =
        right.empty() ? "it breaks no accepted solution"
                      : fmt::format("it breaks {}: {}", counted(right.size(), "accepted solution"),
                                    join(right, ", "));
    if (!wrong.empty()) {
        text += fmt::format("; it catches {}: {}", counted(wrong.size(), "wrong one"),
                            join(wrong, ", "));
    }
    if (!poorer.empty()) text += "; these pass it with fewer points: " + join(poorer, ", ");
    return visible_line(text) + "\n";
}

Exit hack(const HackCall& options) {
    Context context(options);
    check_outputs(options, {options.input});
    const Problem before = context.open();
    require_shelf(before, "add the input and its answer to it by hand");
    if (before.input_route == InputRoute::none)
        throw CallError("{} takes no input, so there is none to add", before.name);

    const std::string id = store_input(options, context, before);

    const Problem problem = context.open();
    RunReport run = context.new_report();
    RunPrinter printer(context.console(), run, context.hints());
    const std::vector<const Case*> cases = problem.select_cases({id});
    judge_problem(
        context.machine(), problem, {.cases = cases, .past_results = PastResults::are_reused},
        context.read(problem, problem.submissions), context.evaluation_options(), printer, run);
    context.console().print(broken_text(run, problem, *cases.front()));
    write_reports(options, run, context.hints());
    return exit_for(run);
}

}  // namespace

Subcommand hack_command() {
    return {
        {"hack",
         "Store an input as a case, and say which solutions it breaks\n"
         "It must be valid. The reference gives its answer, or else the accepted solutions do.\n"
         "- is standard input.",
         {"judge hack logic-dots found.in --name sixteen-singles", "./gen | judge hack rooks -"}},
        declare_hack,
        hack};
}

}  // namespace judge::cli
