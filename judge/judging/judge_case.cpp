#include "judging/judge_case.hpp"

#include <atomic>
#include <csignal>

#include "judging/evidence.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

/// How often this process has been continued after Ctrl-Z or SIGSTOP.
unsigned times_resumed() {
    static std::atomic<unsigned> count = 0;
    [[maybe_unused]] static const auto handler = std::signal(SIGCONT, [](int) { ++count; });
    return count;
}

/// Fills the submission's work folder, if the case needs that, and returns its command.
Command prepare_run(const PreparedProblem& prepared, Worker& worker, const Program& program,
                    const CaseSettings& settings) {
    Command command = program.command(prepared.limits(), settings.submission_args);
    const bool sees_sources =
        prepared.problem().policies.submissions_see_sources && !program.is_renamed;
    if (settings.files.empty() && !sees_sources) return command;

    FileSet files = settings.files;
    files.insert(program.files.begin(), program.files.end());
    for (const auto& [name, bytes] : files) command.limits.folder_mib += bytes.size() / mib;
    put_files(worker.for_submissions(), command.limits, files);
    return command;
}

std::pair<Run, Check> run_and_check(const PreparedProblem& prepared, Worker& worker,
                                    const Program& program, const CaseData& data,
                                    const CaseSettings& settings, const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    const Command command = prepare_run(prepared, worker, program, settings);
    if (problem.kind == Problem::Kind::interactive) {
        return prepared.checker().interact(worker, command, data, settings, stop);
    }

    Run run = worker.for_submissions().run(command, data.input, stop);
    const std::size_t output_mib = command.limits.output_mib;
    Check check;
    if (run.breach == Breach::none) {
        check = prepared.checker().check(worker, data, settings, run.output, stop);
    } else if (run.breach == Breach::output && problem.checkers.empty() &&
               data.answer.size() > output_mib * mib) {
        check = {
            Check::Finding::jury_failed,
            fmt::format("the answer itself is over the output limit of {} MiB; raise that limit",
                        output_mib),
            true};
    }
    return {std::move(run), std::move(check)};
}

/// The only run that is repeated is one that timed out while the judge was suspended, since
/// nobody was reading its output then.
std::pair<Run, Check> unspoiled_run(const PreparedProblem& prepared, Worker& worker,
                                    const Program& program, const CaseData& data,
                                    const CaseSettings& settings, const std::stop_token& stop) {
    constexpr int most_runs = 3;
    for (int runs = 0; runs < most_runs; ++runs) {
        const unsigned resumed_before = times_resumed();
        auto checked_run = run_and_check(prepared, worker, program, data, settings, stop);
        const bool was_suspended = times_resumed() != resumed_before;
        if (!was_suspended || !ran_out_of_wall_time(checked_run.first, prepared.limits())) {
            return checked_run;
        }
    }
    throw JudgeError("the judge was suspended during each of {} runs of this case", most_runs);
}

/// Such lines cannot be seen, and are often an editor's.
void mention_blank_last_lines(std::string_view input, std::string& message) {
    const std::size_t count = split_lines(blank_last_lines(input)).size();
    if (count == 0) return;
    message.insert(first_line(message).size(),
                   "; the input ends in " + counted(count, "blank line"));
}

}  // namespace

CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output) {
    const Problem& problem = prepared.problem();
    Run run;
    Check check;
    CaseResult result;
    try {
        std::tie(run, check) = unspoiled_run(prepared, worker, program, data, settings, stop);
        result = decide(run, check, {prepared.limits(), problem.policies.exit_rule, program.style});
        if (result.verdict == Verdict::TLE && !prepared.doubt_on_time_limit().empty()) {
            throw JuryError(Advice::time_limit, "it ran out of time, but that limit is unsure: {}",
                            prepared.doubt_on_time_limit());
        }
        if (result.verdict != Verdict::AC && result.verdict != Verdict::JE) {
            prepared.machine().builder().rule_out_own_faults(program, worker.for_submissions());
            mention_blank_last_lines(data.input, result.message);
        }
    } catch (const JudgeError& error) {
        result.verdict = Verdict::JE;
        result.message = trim(error.what());
        result.advice = error.advice();
    }
    if (result.verdict != Verdict::AC) {
        result.evidence = std::make_shared<Evidence>(evidence_of(problem, data, run.output, check));
        result.evidence->errors = program.in_users_terms(run.errors);
    }
    if (output) *output = std::move(run.output);
    return result;
}

CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output) {
    const CaseSettings& settings = prepared.problem().settings_of(prepared.case_at(index));
    CaseResult result =
        judge_input(prepared, worker, program, *prepared.data(index), settings, stop, output);
    static_cast<CaseSummary&>(result) = prepared.summary().cases[index];
    return result;
}

std::string transcribe_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                            std::size_t index, const std::stop_token& stop) try {
    const CaseSettings& settings = prepared.problem().settings_of(prepared.case_at(index));
    const Command command = prepare_run(prepared, worker, program, settings);
    return prepared.checker().transcribe(worker, command, *prepared.data(index), settings, stop);
} catch (const JudgeError& error) {
    return fmt::format("[the second run failed: {}]\n", first_line(error.what()));
}

}  // namespace judge
