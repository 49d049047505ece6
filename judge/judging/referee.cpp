#include "judging/referee.hpp"

#include <atomic>
#include <csignal>

#include "support/bounds.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

Verdict verdict_of(Breach breach) {
    switch (breach) {
        case Breach::time:
            return Verdict::TLE;
        case Breach::memory:
            return Verdict::MLE;
        case Breach::output:
        case Breach::folder:
            return Verdict::OLE;
        default:
            return Verdict::RE;
    }
}

/// Only ever adds to a message: what a solution writes to stderr changes no verdict.
std::string hint_on_crash(const Run& outcome) {
    const std::string errors = lower_case(outcome.errors);
    for (const char* sign :
         {"bad_alloc", "memoryerror", "out of memory", "allocate memory", "memory allocation"}) {
        if (errors.find(sign) == std::string::npos) continue;
        return "; an allocation was refused, so ask for less memory at once";
    }
    if (errors.find("not permitted") != std::string::npos ||
        errors.find("eperm") != std::string::npos)
        return "; the sandbox refuses new processes and the network";
    if (outcome.signal == SIGKILL)
        return "; unless it killed itself, the machine ran out of memory, so try fewer --jobs";
    if (outcome.signal == SIGSEGV && outcome.errors.empty()) {
        return "; look for a bad index or pointer, or more memory asked for than the machine has";
    }
    return "";
}

/// How often this process has been continued after Ctrl-Z or SIGSTOP.
unsigned times_resumed() {
    static std::atomic<unsigned> count = 0;
    [[maybe_unused]] static const auto handler = std::signal(SIGCONT, [](int) { ++count; });
    return count;
}

double charged_ms(const RunStatus& ending) {
    constexpr double noise_ms = 2;
    const double elapsed = ending.wall_ms - ending.queued_ms;
    return elapsed > 1.5 * ending.cpu_ms + noise_ms ? elapsed : ending.cpu_ms;
}

}  // namespace

Evidence evidence_of(const CaseData& data, std::string_view output, const Ruling& ruling,
                     const Problem& problem) {
    const auto& difference = ruling.difference;
    return {excerpt_of(data.input),
            difference ? excerpt_of(data.answer, difference->in_answer) : excerpt_of(data.answer),
            difference ? excerpt_of(output, difference->in_output) : excerpt_of(output), "",
            !problem.checkers.empty() || problem.interactor};
}

std::string Referee::key() const {
    return Key()
        .add("checker", checker_.key())
        .add("exit", exit_rule_ == ExitRule::ignored ? "ignored" : "zero")
        .hex();
}

Command Referee::prepare(Worker& worker, const Program& program, const CaseSettings& settings,
                         const Limits& limits) const {
    Command command = program.command(limits, settings.submission_args);
    if (!settings.files.empty() ||
        (problem_.policies.submissions_see_sources && !program.is_renamed)) {
        // A package's submission finds its own files, and the case's, in its folder.
        FileSet files = FileSet(settings.files);
        files.insert(program.files.begin(), program.files.end());
        for (const auto& [name, bytes] : files) command.limits.folder_mib += bytes.size() / mib;
        put_files(worker.for_submissions(), command.limits, files);
    }
    return command;
}

std::string Referee::transcribe(Worker& worker, const Program& program, const CaseData& data,
                                const CaseSettings& settings, const StopRequest& stop) {
    return checker_.transcribe(worker, prepare(worker, program, settings, problem_.limits), data,
                               settings, stop);
}

Interaction Referee::run_and_check(Worker& worker, const Program& program, const CaseData& data,
                                   const CaseSettings& settings, const Limits& limits,
                                   const StopRequest& stop) {
    const Command command = prepare(worker, program, settings, limits);
    if (problem_.kind == Problem::Kind::interactive)
        return checker_.interact(worker, command, data, settings, stop);

    Interaction run{worker.for_submissions().run(command, data.input, stop), {false}};
    if (run.solution.breach == Breach::output && problem_.checkers.empty() &&
        data.answer.size() > limits.output_mib * mib) {
        run.problems_fault =
            fmt::format("the answer itself is over the output limit of {} MiB; raise that limit",
                        limits.output_mib);
    }
    if (run.solution.breach != Breach::none) return run;
    try {
        run.ruling = checker_.check(worker, data, settings, run.solution.output, stop);
    } catch (const JudgeError& fault) {
        // After a crash the checker is asked only for a hint.
        if (ended_well(run.solution)) run.problems_fault = fault.what();
    }
    return run;
}

/// Runs again where the time that it lost was not its own.
Interaction Referee::run_with_fair_time(Worker& worker, const Program& program,
                                        const CaseData& data, const CaseSettings& settings,
                                        const StopRequest& stop) {
    for (Limits limits = problem_.limits;;) {
        const unsigned resumed_before = times_resumed();
        Interaction run = run_and_check(worker, program, data, settings, limits, stop);
        const Run& outcome = run.solution;
        if (outcome.breach != Breach::time || outcome.cpu_ms > limits.cpu_s * 1e3) return run;
        // While we were suspended, nobody read its output.
        if (times_resumed() != resumed_before) continue;
        // Nor is the time that an interactive validator took the solution's.
        const double validator_s = run.validator_ms / 1e3;
        if (limits.wall_s - validator_s >= 0.9 * problem_.limits.wall_s) return run;
        limits.wall_s = problem_.limits.wall_s + 2 * validator_s;
    }
}

/// Runs again where the failure may come from our cleaning of the input.
Interaction Referee::run_fairly(Worker& worker, const Program& program, const CaseData& data,
                                const CaseSettings& settings, const StopRequest& stop) {
    Interaction run = run_with_fair_time(worker, program, data, settings, stop);
    if (passes(run) || data.blank_lines_cut.empty() || (stop && stop())) return run;
    Interaction second = run_with_fair_time(worker, program, data.as_saved(), settings, stop);
    const bool got_further = ended_well(second.solution) && !ended_well(run.solution);
    second.had_blank_lines = true;
    return passes(second) || got_further ? second : run;
}

bool Referee::ended_well(const Run& outcome) const {
    return outcome.exited_with(0) ||
           (outcome.breach == Breach::none && exit_rule_ == ExitRule::ignored);
}

void Referee::give_verdict(const Program& program, const Interaction& run,
                           CaseResult& result) const {
    const Run& outcome = run.solution;
    if (!run.problems_fault.empty()) throw JudgeError("{}", run.problems_fault);
    if (ended_well(outcome) || (run.validator_ended_first && !run.ruling.accepted)) {
        result.verdict = run.ruling.accepted ? Verdict::AC : Verdict::WA;
        result.message = run.ruling.reason;
        if (!run.ruling.accepted && program.style == Style::function && outcome.output.empty()) {
            result.message =
                "the function returned nothing; it must return its answer, not print it";
        }
        return;
    }
    result.verdict = verdict_of(outcome.breach);
    result.message = describe(outcome, problem_.limits);
    if (outcome.breach != Breach::none) return;
    result.message += run.ruling.accepted
                          ? "; its output was right, which is enough with --ignore-exit"
                          : hint_on_crash(outcome);
}

std::optional<Trial> Referee::judge(Worker& worker, const Program& program, const CaseData& data,
                                    const CaseSettings& settings, const StopRequest& stop) {
    CaseResult result;
    Interaction run;
    try {
        run = run_fairly(worker, program, data, settings, stop);
        give_verdict(program, run, result);
        if (result.verdict != Verdict::AC && !(stop && stop())) {
            workshop_.builder().rule_out_own_faults(program, worker.for_submissions());
        }
    } catch (const JudgeError& error) {
        result.verdict = Verdict::JE;
        result.message = trim(error.what());
    }
    if (stop && stop()) return std::nullopt;

    Run& outcome = run.solution;
    result.cpu_ms = outcome.cpu_ms;
    result.wall_ms = outcome.wall_ms;
    result.charged_ms = charged_ms(outcome);
    result.memory_kib = outcome.memory_kib;
    if (result.verdict != Verdict::AC) {
        result.evidence = std::make_shared<Evidence>(evidence_of(
            run.had_blank_lines ? data.as_saved() : data, outcome.output, run.ruling, problem_));
        result.evidence->errors = program.in_users_terms(outcome.errors);
    }
    return Trial{std::move(result), std::move(outcome.output)};
}

}  // namespace judge
