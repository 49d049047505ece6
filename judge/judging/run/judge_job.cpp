#include "judging/run/judge_job.hpp"

#include "judging/explain/crash_report.hpp"
#include "judging/explain/evidence.hpp"
#include "judging/explain/near_quine.hpp"
#include "judging/run/case_run.hpp"
#include "sandbox/hard_limits.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// A run that the loss of the cache did not spoil, with its check.
Trial unspoiled_trial(const CaseJob& job, Builder& builder, Worker& worker,
                      const std::stop_token& stop) {
    Runner* const runner =
        job.terms.rules().kind == RunRules::Kind::interactive ? run_in_dialogue : run_in_batch;
    std::vector<const Program*> programs = {&job.program};
    for (const JuryProgram* checker : job.terms.checker.programs())
        programs.push_back(&checker->program());
    std::vector<Sandbox*> sandboxes = {&worker.for_submissions()};
    if (programs.size() > 1) sandboxes.push_back(&worker.for_jury());

    Trial trial;
    builder.despite_cache_loss(programs, sandboxes, [&] {
        trial = runner(job, worker, stop);
        return trial.run.exited_with(0) && trial.check.is_accepted();
    });
    return trial;
}

/// Before a failure is blamed on the submission: throws if something else may be the cause.
void rule_out_other_causes(const CaseJob& job, Builder& builder, Sandbox& sandbox, const Run& run,
                           Verdict verdict) {
    const Limits limits = limits_for(job.program, job.terms.limits);
    if (verdict == Verdict::TLE && limits.cpu_s == job.terms.limits.cpu_s &&
        !job.terms.doubt_on_time_limit.empty()) {
        throw JuryError(Advice::time_limit, "it ran out of time, but that limit is unsure: {}",
                        job.terms.doubt_on_time_limit);
    }
    sandbox.rule_out_full_disk(run, limits);
    if (!job.program.screens) builder.rule_out_toolchain(job.program, sandbox);
    if (const std::string cause = hard_limits_behind(run, limits, ExitCode::is_failure);
        !cause.empty()) {
        throw JudgeError(Advice::hard_limits, "it {}, but {}",
                         run.exited_with(0) ? "gave a wrong answer" : describe(run, limits), cause);
    }
}

/// What else may help to understand a failure.
void add_remarks(const CaseJob& job, const Trial& trial, CaseResult& result) {
    const auto& [run, check] = trial;
    const auto remark = [&](const std::string& text) {
        if (!text.empty()) result.message.insert(first_line(result.message).size(), "; " + text);
    };
    remark(check.misplaced_output);
    if (!check.misplaced_output.empty() && job.terms.rules().output_file.empty())
        result.advice = Advice::file_names;
    if (result.verdict == Verdict::MLE) remark(job.program.language->memory_note);
    if (result.verdict == Verdict::RE || result.verdict == Verdict::TLE)
        remark(low_hard_limits(job.terms.limits));
    if (result.verdict == Verdict::WA &&
        job.terms.rules().source_access == SourceAccess::by_argument) {
        for (const auto& [name, source] : job.program.submitted)
            remark(near_quine_remark(run.output, source));
    }
    if (job.data.has_meant_blank_lines) return;
    // Such lines cannot be seen, and are often an editor's.
    if (const std::size_t count = split_lines(blank_last_lines(job.data.input)).size(); count > 0)
        remark("the input ends in " + counted(count, "blank line"));
}

struct JudgedPass : JudgedCase {
    std::shared_ptr<const CaseData> next;
};

JudgedPass judge_pass(const CaseJob& job, Builder& builder, Worker& worker, Explain explain,
                      const std::stop_token& stop) {
    const auto& [program, data, terms] = job;
    Trial trial;
    auto& [run, check] = trial;
    CaseResult result;
    try {
        trial = unspoiled_trial(job, builder, worker, stop);
        if (!check.is_accepted() && has_filled_its_heap(run, *program.language))
            run.breach = Breach::memory;
        result =
            decide(run, check,
                   {limits_for(program, terms.limits), terms.rules().exit_rule, program.style});
        if (result.verdict != Verdict::AC && result.verdict != Verdict::JE) {
            rule_out_other_causes(job, builder, worker.for_submissions(), run, result.verdict);
            explain_debug_run(program, run, result);
            add_remarks(job, trial, result);
        }
    } catch (const JudgeError& error) {
        result.verdict = Verdict::JE;
        result.message = trim(error.what());
        result.advice = error.advice();
    }
    if (result.verdict != Verdict::AC || explain == Explain::passes_too || !data.has_answer) {
        result.evidence =
            std::make_shared<Evidence>(evidence_of(terms.checker, data, run.output, check));
        result.evidence->errors = program.in_users_terms(run.errors);
        // What it printed went to the interactor, so there is nothing to set beside an answer.
        if (terms.rules().kind == RunRules::Kind::interactive)
            result.evidence->answer = result.evidence->output = {};
    }
    if (result.verdict != Verdict::AC && terms.rules().most_passes > 1)
        result.message.insert(0, fmt::format("pass {}: ", data.pass));
    return {{std::move(result), std::move(run.output)}, std::move(check.next_pass)};
}

/// The limits hold for each pass, so a case has used what its hungriest pass has.
void add_usage(const CaseResult& earlier, CaseResult& result) {
    for (const auto time :
         {&CaseResult::cpu_ms, &CaseResult::wall_ms, &CaseResult::time_ms, &CaseResult::charged_ms})
        result.*time = std::max(result.*time, earlier.*time);
    result.memory_kib = std::max(result.memory_kib, earlier.memory_kib);
}

}  // namespace

JudgedCase judge_job(const CaseJob& job, Builder& builder, Worker& worker, Explain explain,
                     const std::stop_token& stop) {
    JudgedPass pass = judge_pass(job, builder, worker, explain, stop);
    while (pass.next && pass.result.verdict == Verdict::AC) {
        JudgedPass later =
            judge_pass({job.program, *pass.next, job.terms}, builder, worker, explain, stop);
        add_usage(pass.result, later.result);
        if (later.result.evidence) later.result.evidence->later_pass = pass.next;
        pass = std::move(later);
    }
    return {std::move(pass.result), std::move(pass.output)};
}

}  // namespace judge
