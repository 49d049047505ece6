#include "judging/run/free_run.hpp"

#include "judging/explain/crash_report.hpp"
#include "judging/run/case_run.hpp"
#include "sandbox/typed_input.hpp"

namespace judge {
namespace {

constexpr double day_s = 24 * 3600;

/// Writes to one of our streams, and remembers whether it stands at the start of a line.
struct PassedStream {
    void write(std::string_view bytes) {
        if (bytes.empty()) return;
        if (!write_all(descriptor, bytes)) {
            if (errno != EPIPE) checked(-1, "cannot write the output");
            reader_left.request_stop();
        }
        is_in_a_line = !bytes.ends_with('\n');
    }

    int descriptor;
    bool is_in_a_line = false;
    std::stop_source reader_left = {};
};

}  // namespace

FreeRun run_freely(const PreparedProblem& prepared, Submission& submission,
                   std::optional<std::string> input) {
    const Problem& problem = prepared.problem();
    const Program& program = submission.program.value();
    Limits limits = limits_for(program, prepared.limits());
    if (!input) limits.wall_s = day_s;

    PassedStream output{STDOUT_FILENO};
    PassedStream errors{STDERR_FILENO};
    Run run;
    std::string misplaced_output;
    prepared.machine().pool().run([&](Worker& worker) {
        Sandbox& sandbox = worker.for_submissions();
        Command command =
            prepare_run(problem, sandbox, program, input.value_or(""), problem.settings, limits);
        command.on_output = [&](std::string_view bytes) { output.write(bytes); };
        command.on_errors = [&](std::string_view bytes) {
            errors.write(program.in_users_terms(std::string(bytes)));
        };
        if (input) {
            run = sandbox.run(command, piped_input(problem, program, *input),
                              output.reader_left.get_token());
        } else {
            TypedInput typed(STDIN_FILENO);
            run = sandbox.run(command, typed.source(), output.reader_left.get_token());
            input = typed.finish();
        }
        misplaced_output = collect_output(problem, sandbox, limits, run);
        if (!run.exited_with(0)) prepared.machine().builder().rule_out_toolchain(program, sandbox);
    });
    if (!problem.output_file.empty()) output.write(run.output);
    if (errors.is_in_a_line || (output.is_in_a_line && isatty(STDOUT_FILENO))) errors.write("\n");

    if (has_filled_its_heap(run, *program.language)) run.breach = Breach::memory;
    const Check unchecked{run.exited_with(0) ? Check::Finding::accepted : Check::Finding::none};
    CaseResult result = decide(run, unchecked, {limits});
    explain_debug_run(program, run, result);

    submission.result.message = result.message;
    if (!misplaced_output.empty()) {
        submission.result.message += (result.message.empty() ? "" : "; ") + misplaced_output;
        if (problem.output_file.empty()) submission.result.advice = Advice::file_names;
    }
    if (result.verdict == Verdict::RE) submission.explain_missing_file(run.errors);
    return {std::move(result), std::move(input.value())};
}

}  // namespace judge
