#include "judging/run/dialogue_runner.hpp"

#include <atomic>
#include <csignal>

#include "judging/run/case_run.hpp"
#include "sandbox/dialogue.hpp"

namespace judge {
namespace {

/// How often this process has been continued after Ctrl-Z or SIGSTOP.
unsigned times_resumed() {
    static std::atomic<unsigned> count = 0;
    [[maybe_unused]] static const auto handler = std::signal(SIGCONT, [](int) { ++count; });
    return count;
}

/// The two commands of a dialogue, with their folders filled.
struct Meeting {
    Command submission;
    JuryCall interactor;
};

Meeting arrange(Command submission, const Checker& checker, const Question& question,
                Worker& worker) {
    JuryCall call = checker.prepare_call(worker, checker.interactor().value(), question);
    call.command.limits.wall_s += submission.limits.wall_s;  // it waits while the submission works
    return {std::move(submission), std::move(call)};
}

Meeting arrange(const CaseJob& job, Worker& worker) {
    const auto& [program, data, terms] = job;
    return arrange(prepare_run(terms.rules(), worker.for_submissions(), program, "", terms.settings,
                               limits_for(program, terms.limits)),
                   terms.checker, {data, terms.settings, "", program.submitted}, worker);
}

Trial hold(const Meeting& meeting, Worker& worker, const std::stop_token& stop) {
    const JuryCall& call = meeting.interactor;
    const JuryProtocol& protocol = protocol_of(call.program);
    Dialogue dialogue =
        run_dialogue({worker.for_submissions(), meeting.submission},
                     {worker.for_jury(), call.command}, protocol.accepting_exit(), stop);
    Check check = protocol.finding(call, dialogue.interactor);
    if (check.finding == Check::Finding::jury_failed) check.advice = Advice::interactor_protocol;
    // An error at the end of its input only follows from the submission's having gone.
    if (dialogue.interactor_ended_first && protocol.may_have_crashed(call, dialogue.interactor))
        check = call.failure(dialogue.interactor, " on an error");
    check = weigh_dialogue(dialogue, std::move(check));
    return {std::move(dialogue.submission), std::move(check)};
}

Trial hold_and_check(const Meeting& meeting, const CaseTerms& terms, const FileSet& submitted,
                     Worker& worker, const std::stop_token& stop) {
    const CaseData& data = meeting.interactor.data;
    Trial trial = hold(meeting, worker, stop);
    if (!trial.check.is_accepted()) return trial;
    const auto left = protocol_of(meeting.interactor.program).output_left(meeting.interactor);
    if (!left || (terms.checker.compares() && (trim(*left).empty() || trim(data.answer).empty())))
        return trial;

    Check check = terms.checker.check(worker, data, terms.settings, *left, stop, submitted);
    if (!check.points) check.points = trial.check.points;
    if (!check.is_accepted()) check.message.insert(0, "in the interactor's output file: ");
    check.difference.reset();
    return {std::move(trial.run), std::move(check)};
}

}  // namespace

// A suspended judge passes nothing on between a submission and its interactor, so a dialogue that
// ran out of time meanwhile is held again.
Trial run_in_dialogue(const CaseJob& job, Worker& worker, const std::stop_token& stop) {
    constexpr int most_runs = 3;
    for (int runs = 0; runs < most_runs; ++runs) {
        const unsigned resumed_before = times_resumed();
        Trial trial =
            hold_and_check(arrange(job, worker), job.terms, job.program.submitted, worker, stop);
        trial.check.earlier_message = message_of_earlier_passes(job.data);
        const bool may_be_spoiled =
            ran_out_of_wall_time(trial.run, limits_for(job.program, job.terms.limits)) ||
            trial.check.finding == Check::Finding::jury_failed;
        if (times_resumed() == resumed_before || !may_be_spoiled) return trial;
    }
    throw JudgeError("the judge was suspended during each of {} runs of this case", most_runs);
}

Check check_of_dialogue(const Command& command, const CaseData& data, const CaseTerms& terms,
                        Worker& worker, const std::stop_token& stop) {
    const Meeting meeting = arrange(command, terms.checker, {data, terms.settings, "", {}}, worker);
    return hold_and_check(meeting, terms, {}, worker, stop).check;
}

std::string transcribe(const CaseJob& job, Worker& worker, const std::stop_token& stop) try {
    const Meeting meeting = arrange(job, worker);
    return record_dialogue({worker.for_submissions(), meeting.submission},
                           {worker.for_jury(), meeting.interactor.command}, stop);
} catch (const JudgeError& error) {
    return fmt::format("[the second run failed: {}]\n", first_line(error.what()));
}

std::string answer_by_dialogue(const JuryProgram& reference, const std::string& input,
                               const std::string& which, const CaseTerms& terms, Worker& worker,
                               const std::stop_token& stop) {
    const CaseData data{input, ""};
    const Meeting meeting = arrange(reference.command(worker, terms.limits), terms.checker,
                                    {data, terms.settings, "", {}}, worker);
    const auto [run, check] = hold(meeting, worker, stop);
    if (const CaseResult result = decide(run, check, {terms.limits});
        result.verdict != Verdict::AC) {
        throw JuryError("{} got {} on {}: {}", reference.title(), name_of(result.verdict), which,
                        result.message);
    }
    return protocol_of(meeting.interactor.program).output_left(meeting.interactor).value_or("");
}

}  // namespace judge
