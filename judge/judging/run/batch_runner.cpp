#include "judging/run/case_job.hpp"
#include "judging/run/case_run.hpp"
#include "support/bounds.hpp"

namespace judge {

Trial run_in_batch(const CaseJob& job, Worker& worker, const std::stop_token& stop) {
    const auto& [program, data, terms] = job;
    const RunRules& rules = terms.rules();
    const Limits limits = limits_for(program, terms.limits);
    Sandbox& sandbox = worker.for_submissions();
    const Command command =
        prepare_run(rules, sandbox, program, data.input, terms.settings, limits);
    Run run = sandbox.run(command, piped_input(rules, program, data.input), stop);
    std::string misplaced_output = collect_output(rules, sandbox, limits, run);

    Check check;
    if (!data.has_answer) {
        const bool may_end_anyhow = rules.exit_rule == ExitRule::ignored;
        if (may_end_anyhow ? run.breach == Breach::none : run.exited_with(0))
            check = {Check::Finding::accepted};
    } else if (run.breach == Breach::none) {
        check =
            terms.checker.check(worker, data, terms.settings, run.output, stop, program.submitted);
    } else if (run.breach == Breach::output && terms.checker.compares() &&
               data.answer.size() > limits.output_mib * mib) {
        check = {
            Check::Finding::jury_failed,
            fmt::format("the answer itself is over the output limit of {} MiB; raise that limit",
                        limits.output_mib),
            true};
    }
    check.earlier_message = message_of_earlier_passes(data);
    // The files of the case, or the sources, would pass for its output.
    if (terms.settings.files.empty() && program.is_renamed)
        check.misplaced_output = std::move(misplaced_output);
    return {std::move(run), std::move(check)};
}

}  // namespace judge
