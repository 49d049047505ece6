#include "judging/run/verdict.hpp"

#include <csignal>

namespace judge {
namespace {

using Finding = Check::Finding;

Verdict verdict_of(Breach breach) {
    switch (breach) {
        case Breach::time:
            return Verdict::TLE;
        case Breach::memory:
        case Breach::hidden_memory:
            return Verdict::MLE;
        case Breach::output:
        case Breach::folder:
            return Verdict::OLE;
        default:
            return Verdict::RE;
    }
}

/// Only ever adds to the message.
void explain_crash(const Run& run, const Check& check, CaseResult& result) {
    if (check.is_accepted()) {
        result.message += "; its output was right";
        result.advice = Advice::ignore_exit;
    } else if (run.mentions({"bad_alloc", "memoryerror", "out of memory", "allocate memory",
                             "memory allocation"})) {
        result.message += "; an allocation was refused, so ask for less memory at once";
    } else if (run.mentions({"not permitted", "eperm"})) {
        result.message += "; the sandbox refuses new processes and the network";
    } else if (run.signal == SIGKILL) {
        result.message += "; unless it killed itself, the machine ran out of memory";
        result.advice = Advice::fewer_jobs;
    } else if (run.signal == SIGSEGV && run.errors.empty()) {
        result.message +=
            "; look for a bad index or pointer, or more memory asked for than the machine has";
    }
}

/// A driver that cannot call the function, or cannot use its result, ends by saying why.
std::string_view complaint_of_driver(const Run& run) {
    constexpr std::string_view mark = "driver: ";
    for (const std::string_view line : split_lines(run.errors)) {
        if (line.starts_with(mark)) return line.substr(mark.size());
    }
    return {};
}

void follow_run(const Run& run, const Check& check, const VerdictRules& rules, CaseResult& result) {
    result.verdict = verdict_of(run.breach);
    result.message = describe(run, rules.limits);
    if (run.breach != Breach::none) return;
    const std::string_view complaint =
        rules.style == Style::function ? complaint_of_driver(run) : "";
    if (complaint.empty()) return explain_crash(run, check, result);
    result.message = complaint;
}

void follow_check(const Run& run, const Check& check, const VerdictRules& rules,
                  CaseResult& result) {
    result.message = trim(check.message);
    result.team_message = check.team_message;
    result.advice = check.advice;
    switch (check.finding) {
        case Finding::accepted:
            result.verdict = Verdict::AC;
            result.points = check.points;
            break;
        case Finding::rejected:
            result.verdict = Verdict::WA;
            if (rules.style == Style::function && run.output.empty()) {
                result.message =
                    "the function returned nothing; it must return its answer, not print it";
            }
            break;
        case Finding::never_ended:
            result.verdict = Verdict::TLE;
            break;
        case Finding::jury_failed:
        case Finding::none:
            result.verdict = Verdict::JE;
            break;
    }
}

double charged_ms(const RunStatus& run) {
    constexpr double noise_ms = 10;  // a sample or two
    return run.own_ms() > 1.5 * run.cpu_ms + noise_ms ? run.own_ms() : run.cpu_ms;
}

}  // namespace

CaseResult decide(const Run& run, const Check& check, const VerdictRules& rules) {
    CaseResult result;
    result.cpu_ms = run.cpu_ms;
    result.wall_ms = run.wall_ms;
    result.time_ms = run.breach == Breach::time ? run.own_ms() : run.cpu_ms;
    result.charged_ms = charged_ms(run);
    result.memory_kib = run.memory_kib;
    result.earlier_message = check.earlier_message;

    const bool ended_well =
        run.exited_with(0) || (run.breach == Breach::none && rules.exit_rule == ExitRule::ignored);
    if (ended_well || check.outranks_run) {
        follow_check(run, check, rules, result);
    } else {
        follow_run(run, check, rules, result);
    }
    return result;
}

Check weigh_dialogue(const Dialogue& dialogue, Check check) {
    if (check.finding != Finding::jury_failed) {
        // A rejection that only follows from a crash must not hide the crash.
        check.outranks_run = check.finding == Finding::rejected && dialogue.interactor_ended_first;
        // A testlib interactor gives points by an exit that cancels the submission.
        check.outranks_run |= check.points && dialogue.submission.breach == Breach::cancelled;
        return check;
    }
    // An interactor that hangs has been silent for most of its time. One that was still being
    // asked has not, and its running out of time is the submission's doing.
    const Run& interactor = dialogue.interactor;
    const bool had_more_to_answer = dialogue.submission_lasted ||
                                    dialogue.submission.breach != Breach::none ||
                                    dialogue.had_backlog;
    const bool was_kept_busy = interactor.breach == Breach::time && had_more_to_answer &&
                               dialogue.silence_ms < interactor.wall_ms / 2;
    if (!was_kept_busy) {
        check.outranks_run = true;
        return check;
    }
    return {Finding::never_ended,
            fmt::format("kept the interactor busy until its time ran out, after {}",
                        duration_text(interactor.wall_ms)),
            dialogue.submission_lasted};
}

bool ran_out_of_wall_time(const RunStatus& run, const Limits& limits) {
    return run.breach == Breach::time && run.cpu_ms <= limits.cpu_s * 1e3;
}

}  // namespace judge
