#include "cli/advice.hpp"
#include "cli/command.hpp"
#include "cli/searching.hpp"
#include "judging/time_limit.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void declare_answer(CommandLine& line, Options& options) {
    line.operand("PROBLEM", as_text(options.problem));
    take_settings(line, options, {"--reference"});
    take_settings(line, options, answering_settings());
    take_settings_files(line, options);
}

Exit add_answers(const Options& options) {
    Context context(options);
    Console& console = context.console();
    const Problem problem = context.open(Context::Unanswered::are_noted);
    require_shelf(problem, "add the answers by hand");
    std::vector<const Case*> unanswered = problem.select_cases();
    std::erase_if(unanswered, [](const Case* test) {
        return !missing_answer_file(*test) || test->is_included;
    });
    if (unanswered.empty()) {
        console.print("every case has its answer\n");
        return Exit::success;
    }

    Preparation preparation{.cases = cases_to_start_from(problem)};
    std::erase_if(preparation.cases, [](const Case* test) { return missing_answer_file(*test); });
    if (problem.derived_limit)
        preparation.time_limit_s = provisional_time_limit_s;  // it needs the answers
    const Answerer answerer(context, problem, preparation);
    if (answerer.prepared().fault()) throw *answerer.prepared().fault();
    answerer.require_solution();

    Exit code = Exit::success;
    for (const Case* test : unanswered) {
        try {
            save_missing_answer(answerer.oracle(), *test);
            console.print("wrote " + visible_line(display_path(*missing_answer_file(*test))) +
                          "\n");
        } catch (const Error& refusal) {  // it costs only this case
            console.print(visible(test->id + " got no answer: " + with_advice(refusal)) + "\n");
            code = Exit::user_error;
        }
    }
    return code;
}

}  // namespace

Subcommand answer_command() {
    return {{"answer",
             "Write the answers that a problem's cases lack\n"
             "They come from the reference, or else from the accepted solutions if those agree.",
             {"judge answer path/to/package", "judge answer tests/ --reference brute.py"}},
            declare_answer,
            add_answers};
}

}  // namespace judge::cli
