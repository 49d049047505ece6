#include "judging/run/judge_case.hpp"

#include <atomic>
#include <csignal>

#include "judging/explain/crash_report.hpp"
#include "judging/explain/evidence.hpp"
#include "judging/run/case_run.hpp"
#include "sandbox/hard_limits.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// How often this process has been continued after Ctrl-Z or SIGSTOP.
unsigned times_resumed() {
    static std::atomic<unsigned> count = 0;
    [[maybe_unused]] static const auto handler = std::signal(SIGCONT, [](int) { ++count; });
    return count;
}

std::pair<Run, Check> run_and_check(const PreparedProblem& prepared, Worker& worker,
                                    const Program& program, const CaseData& data,
                                    const CaseSettings& settings, const Limits& limits,
                                    const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    Sandbox& sandbox = worker.for_submissions();
    const Command command = prepare_run(problem, sandbox, program, data.input, settings, limits);
    if (problem.kind == Problem::Kind::interactive) {
        return prepared.checker().interact(worker, command, data, settings, stop,
                                           program.submitted);
    }

    Run run = sandbox.run(command, piped_input(problem, program, data.input), stop);
    std::string misplaced_output = collect_output(problem, sandbox, limits, run);
    const std::size_t output_mib = command.limits.output_mib;
    Check check;
    if (!data.has_answer) {
        const bool may_end_anyhow = problem.policies.exit_rule == ExitRule::ignored;
        if (may_end_anyhow ? run.breach == Breach::none : run.exited_with(0))
            check = {Check::Finding::accepted};
    } else if (run.breach == Breach::none) {
        check =
            prepared.checker().check(worker, data, settings, run.output, stop, program.submitted);
    } else if (run.breach == Breach::output && problem.checkers.empty() &&
               data.answer.size() > output_mib * mib) {
        check = {
            Check::Finding::jury_failed,
            fmt::format("the answer itself is over the output limit of {} MiB; raise that limit",
                        output_mib),
            true};
    }
    // The files of the case, or the sources, would pass for its output.
    if (settings.files.empty() && program.is_renamed)
        check.misplaced_output = std::move(misplaced_output);
    return {std::move(run), std::move(check)};
}

/// A suspended judge passes nothing on between a submission and its interactor, so a dialogue
/// that ran out of time meanwhile is held again.
std::pair<Run, Check> despite_suspension(const Problem& problem, const Limits& limits,
                                         const std::function<std::pair<Run, Check>()>& attempt) {
    if (problem.kind != Problem::Kind::interactive) return attempt();
    constexpr int most_runs = 3;
    for (int runs = 0; runs < most_runs; ++runs) {
        const unsigned resumed_before = times_resumed();
        auto [run, check] = attempt();
        const bool may_be_spoiled =
            ran_out_of_wall_time(run, limits) || check.finding == Check::Finding::jury_failed;
        if (times_resumed() == resumed_before || !may_be_spoiled)
            return {std::move(run), std::move(check)};
    }
    throw JudgeError("the judge was suspended during each of {} runs of this case", most_runs);
}

/// A run that the machine did not spoil, with its check.
std::pair<Run, Check> unspoiled_run(const PreparedProblem& prepared, Worker& worker,
                                    const Program& program, const CaseData& data,
                                    const CaseSettings& settings, const Limits& limits,
                                    const std::stop_token& stop) {
    std::vector<const Program*> programs = {&program};
    for (const JuryProgram* checker : prepared.checker().programs())
        programs.push_back(&checker->program());
    std::vector<Sandbox*> sandboxes = {&worker.for_submissions()};
    if (programs.size() > 1) sandboxes.push_back(&worker.for_jury());

    Run run;
    Check check;
    prepared.machine().builder().despite_cache_loss(programs, sandboxes, [&] {
        std::tie(run, check) = despite_suspension(prepared.problem(), limits, [&] {
            return run_and_check(prepared, worker, program, data, settings, limits, stop);
        });
        return run.exited_with(0) && check.is_accepted();
    });
    return {std::move(run), std::move(check)};
}

/// Before a failure is blamed on the submission: throws if something else may be the cause.
void rule_out_other_causes(const PreparedProblem& prepared, Sandbox& sandbox,
                           const Program& program, const Run& run, const Limits& limits,
                           Verdict verdict) {
    if (verdict == Verdict::TLE && limits.cpu_s == prepared.limits().cpu_s &&
        !prepared.doubt_on_time_limit().empty()) {
        throw JuryError(Advice::time_limit, "it ran out of time, but that limit is unsure: {}",
                        prepared.doubt_on_time_limit());
    }
    sandbox.rule_out_full_disk(run, limits);
    prepared.machine().builder().rule_out_toolchain(program, sandbox);
    if (const std::string cause = hard_limits_behind(run, limits, ExitCode::is_failure);
        !cause.empty()) {
        throw JudgeError(Advice::hard_limits, "it {}, but {}",
                         run.exited_with(0) ? "gave a wrong answer" : describe(run, limits), cause);
    }
}

/// What else may help to understand a failure.
void add_remarks(const PreparedProblem& prepared, const Program& program, const CaseData& data,
                 const Check& check, CaseResult& result) {
    const auto remark = [&](const std::string& text) {
        if (!text.empty()) result.message.insert(first_line(result.message).size(), "; " + text);
    };
    remark(check.misplaced_output);
    if (!check.misplaced_output.empty() && prepared.problem().output_file.empty())
        result.advice = Advice::file_names;
    if (result.verdict == Verdict::MLE) remark(program.language->memory_note);
    if (result.verdict == Verdict::RE || result.verdict == Verdict::TLE)
        remark(low_hard_limits(prepared.limits()));
    // Such lines cannot be seen, and are often an editor's.
    if (const std::size_t count = split_lines(blank_last_lines(data.input)).size(); count > 0) {
        remark("the input ends in " + counted(count, "blank line"));
    }
}

struct JudgedPass {
    CaseResult result;
    std::string output;
    std::shared_ptr<const CaseData> next;
};

JudgedPass judge_pass(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      const CaseData& data, const CaseSettings& settings, const Limits& limits,
                      const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    Run run;
    Check check;
    CaseResult result;
    try {
        std::tie(run, check) =
            unspoiled_run(prepared, worker, program, data, settings, limits, stop);
        if (!check.is_accepted() && has_filled_its_heap(run, *program.language)) {
            run.breach = Breach::memory;
        }
        result = decide(run, check, {limits, problem.policies.exit_rule, program.style});
        if (result.verdict != Verdict::AC && result.verdict != Verdict::JE) {
            rule_out_other_causes(prepared, worker.for_submissions(), program, run, limits,
                                  result.verdict);
            explain_debug_run(program, run, result);
            add_remarks(prepared, program, data, check, result);
        }
    } catch (const JudgeError& error) {
        result.verdict = Verdict::JE;
        result.message = trim(error.what());
        result.advice = error.advice();
    }
    if (result.verdict != Verdict::AC || prepared.explains_passes() || !data.has_answer) {
        result.evidence = std::make_shared<Evidence>(evidence_of(problem, data, run.output, check));
        result.evidence->errors = program.in_users_terms(run.errors);
    }
    if (result.verdict != Verdict::AC && problem.most_passes > 1)
        result.message.insert(0, fmt::format("pass {}: ", data.pass));
    return {std::move(result), std::move(run.output), std::move(check.next_pass)};
}

/// The limits hold for each pass, so a case has used what its hungriest pass has.
void add_usage(const CaseResult& earlier, CaseResult& result) {
    for (const auto time :
         {&CaseResult::cpu_ms, &CaseResult::wall_ms, &CaseResult::time_ms, &CaseResult::charged_ms})
        result.*time = std::max(result.*time, earlier.*time);
    result.memory_kib = std::max(result.memory_kib, earlier.memory_kib);
}

}  // namespace

CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output,
                       std::optional<double> time_limit_s) {
    const Limits limits =
        limits_for(program, time_limit_s ? prepared.problem().limits_with_time(*time_limit_s)
                                         : prepared.limits());
    JudgedPass pass = judge_pass(prepared, worker, program, data, settings, limits, stop);
    while (pass.next && pass.result.verdict == Verdict::AC) {
        JudgedPass later =
            judge_pass(prepared, worker, program, *pass.next, settings, limits, stop);
        add_usage(pass.result, later.result);
        if (later.result.evidence) later.result.evidence->later_pass = pass.next;
        pass = std::move(later);
    }
    if (output) *output = std::move(pass.output);
    return std::move(pass.result);
}

CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output,
                      std::optional<double> time_limit_s) {
    const CaseSettings& settings = prepared.problem().settings_of(prepared.case_at(index));
    CaseResult result = judge_input(prepared, worker, program, *prepared.data(index), settings,
                                    stop, output, time_limit_s);
    static_cast<CaseSummary&>(result) = prepared.summary().cases[index];
    return result;
}

std::string transcribe_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                            std::size_t index, const CaseData& data,
                            const std::stop_token& stop) try {
    const CaseSettings& settings = prepared.problem().settings_of(prepared.case_at(index));
    const Command command = prepare_run(prepared.problem(), worker.for_submissions(), program, "",
                                        settings, limits_for(program, prepared.limits()));
    return prepared.checker().transcribe(worker, command, data, settings, stop, program.submitted);
} catch (const JudgeError& error) {
    return fmt::format("[the second run failed: {}]\n", first_line(error.what()));
}

}  // namespace judge
