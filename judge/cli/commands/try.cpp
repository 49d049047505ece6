#include "cli/context.hpp"
#include "cli/overrides.hpp"
#include "judging/explain/crash_search.hpp"
#include "judging/run/free_run.hpp"
#include "report/terminal/failure_text.hpp"
#include "report/terminal/table.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct TryCall : Options {
    std::optional<std::string> input;
};

void declare_try(CommandLine& line, TryCall& options) {
    line.operand("FILE", as_texts(options.files));
    line.operand("INPUT", as_text(options.input), CommandLine::Need::optional);
    take_settings(line, options, {"--debug"});
    take_settings(line, options, build_settings);
    take_settings(line, options, limit_settings);
    take_settings(line, options, file_settings);
    take_settings(line, options, {"--language"});
    take_settings_files(line, options);
}

/// Nothing if the program is to get it as it is typed.
std::optional<std::string> input_of(const TryCall& options, Console& console) {
    const fs::path file = file_or_stdin(options.input.value_or("-"));
    if (file == "/dev/stdin" && isatty(STDIN_FILENO)) {
        console.print(console.paint(Tone::quiet, "type or paste the input; Ctrl-D ends it") + "\n");
        if (options.input_file.empty()) return std::nullopt;
    }
    return to_unix_text(read_file_or_pipe(file, max_case_bytes), file);
}

std::string closing_line(const CaseResult& run, const PreparedProblem& prepared) {
    const Isolation isolation = prepared.machine().isolation();
    return fmt::format("{}  {}{}{}", duration_text(run.time_ms), memory_text(run.memory_kib),
                       isolation == Isolation::full ? "" : "  " + isolation_text(isolation),
                       settings_text(prepared.problem().settings_files));
}

void print_outcome(const CaseResult& run, const SubmissionResult& result, Context& context) {
    Console& console = context.console();
    if (run.verdict != Verdict::AC)
        console.print(console.paint(Tone::bad, std::string(name_of(run.verdict))) + "  ");
    if (run.crash) {
        console.print(crash_text(*run.crash));
    } else if (!result.message.empty()) {
        console.print(visible_line(result.message) + "\n");
    }
    if (const std::string hint = context.hints().on(result.advice); !hint.empty())
        console.print("hint: " + hint + "\n");
}

Exit try_file(const TryCall& options) {
    Context context(options, STDERR_FILENO);
    Console& console = context.console();
    Problem blank;
    blank.limits.output_mib = max_case_bytes / mib;  // it may be a generator
    const Problem problem = with_overrides(std::move(blank), options);
    // A mistake in its name is found before the wait for the compiler.
    std::optional<std::string> input;
    const bool is_named = options.input.value_or("-") != "-";
    if (is_named) input = input_of(options, console);

    std::vector<Submission> submissions = context.read(problem, context.named_or_stored(problem));
    const auto prepared = prepare(context.machine(), problem, {}, submissions, context.progress());
    Submission& submission = submissions.front();
    const SubmissionResult& result = submission.result;
    console.print(console.paint(Tone::quiet, notes_text(result)));  // also clears the progress
    if (!submission.program) {
        console.print(console.paint(Tone::bad, "CE") + "  " + visible_line(result.message) + "\n" +
                      failure_text(result, context.hints()));
        return Exit::solution_failed;
    }

    if (!is_named) input = input_of(options, console);
    FreeRun run = run_freely(*prepared, submission, std::move(input));
    print_outcome(run.result, result, context);
    seek_crash(*prepared, submission, {run.input, "", false}, problem.settings, run.result,
               context.progress());
    console.print(console.paint(Tone::quiet, closing_line(run.result, *prepared)) + "\n");
    return run.result.verdict == Verdict::AC ? Exit::success : Exit::solution_failed;
}

}  // namespace

Subcommand try_command() {
    return {{"try",
             "Build a file and run it in the sandbox, on an input or on what you type\n"
             "Its output and stderr are passed through. Its time and memory follow, on stderr.",
             {"judge try main.cpp", "judge try main.cpp sample-1.in --debug",
              "python3 gen.py | judge try main.cpp > output.txt"}},
            declare_try,
            try_file};
}

}  // namespace judge::cli
