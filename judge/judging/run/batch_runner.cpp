#include "judging/run/case_job.hpp"
#include "judging/run/case_run.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

bool may_fork(const CaseJob& job) {
    const RunRules& rules = job.terms.rules();
    return job.program.screens && job.terms.settings.files.empty() && rules.input_file.empty() &&
           rules.output_file.empty();
}

/// A checker accepts the answer itself, unless it looks at more than the output.
bool may_skip_checker(const CaseJob& job, const Run& run) {
    const RunRules& rules = job.terms.rules();
    return job.program.screens && rules.source_access == SourceAccess::none &&
           rules.most_passes == 1 && run.output == job.data.answer;
}

}  // namespace

Trial run_in_batch(const CaseJob& job, Worker& worker, const std::stop_token& stop) {
    const auto& [program, data, terms] = job;
    const RunRules& rules = terms.rules();
    const Limits limits = limits_for(program, terms.limits);
    Sandbox& sandbox = worker.for_submissions();
    const Command command =
        prepare_run(rules, sandbox, program, data.input, terms.settings, limits);
    const std::string_view input = piped_input(rules, program, data.input);
    auto forked = may_fork(job) ? run_forked(worker, program, command, input, stop) : std::nullopt;
    Run run = forked ? std::move(*forked) : sandbox.run(command, input, stop);
    std::string misplaced_output = forked ? "" : collect_output(rules, sandbox, limits, run);

    Check check;
    if (!data.has_answer) {
        const bool may_end_anyhow = rules.exit_rule == ExitRule::ignored;
        if (may_end_anyhow ? run.breach == Breach::none : run.exited_with(0))
            check = {Check::Finding::accepted};
    } else if (run.breach == Breach::none && may_skip_checker(job, run)) {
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
