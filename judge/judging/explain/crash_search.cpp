#include "judging/explain/crash_search.hpp"

#include "judging/function_form.hpp"

namespace judge {
namespace {

std::shared_ptr<const Crash> crash_of_debug_build(const PreparedProblem& prepared,
                                                  const Submission& submission,
                                                  const CaseData& data,
                                                  const CaseSettings& settings, double seconds,
                                                  const std::stop_token& stop) try {
    Source source = submission.source.value();
    source.build.debug = BuildOptions::Debug::lenient;
    Builder& builder = prepared.machine().builder();
    const Program program = builder.plan(
        source, driver_for(prepared.problem(), *source.language, submission.program->style));
    std::shared_ptr<const Crash> crash;
    prepared.machine().pool().run([&](Worker& worker) {
        if (builder.build(program, worker.for_jury(), stop)) return;
        crash =
            judge_input(prepared, worker, program, data, settings, stop, nullptr, seconds).crash;
    });
    return crash;
} catch (const Error&) {
    return nullptr;  // the verdict stands, and this was only to explain it
} catch (const std::system_error&) {
    return nullptr;
}

}  // namespace

void seek_crash(const PreparedProblem& prepared, const Submission& submission, const CaseData& data,
                const CaseSettings& settings, CaseResult& failure, Observer& observer,
                const std::stop_token& stop) {
    const Program& program = submission.program.value();
    if (failure.verdict != Verdict::RE || !program.language->debug || program.build.is_debug())
        return;

    // Where the debug build does not crash, it may loop for ever instead.
    const double seconds = std::min(prepared.limits().cpu_s, 1 + 20 * failure.cpu_ms / 1000);
    observer.seeking_crash(submission.result);
    failure.crash = crash_of_debug_build(prepared, submission, data, settings, seconds, stop);
    observer.sought_crash(failure.crash.get());
}

}  // namespace judge
