#include "server/queue/tasks.hpp"

#include "judging/judge_case.hpp"

namespace judge::club {

SubmissionResult run_once(const Task& task, const SubmissionRef& ref, const CaseData& data,
                          const CaseSettings& settings) {
    const Problem& problem = *task.edition.problem;
    Submission submission(task.machine, problem, ref);
    SubmissionResult& result = submission.result;
    task.machine.pool().run([&](Worker& worker) {
        task.observer.working("compiling", 0, 1);
        submission.compile(task.machine, problem, worker, task.stop);
        if (!submission.program) return;
        task.observer.working("running", 0, 1);
        const CaseResult& run = result.cases.emplace_back(judge_input(
            *task.edition.prepared, worker, *submission.program, data, settings, task.stop));
        result.verdict = run.verdict;
        result.message = run.message;
    });
    return std::move(result);
}

std::string lasting_fault() try { throw; } catch (const MachineError&) {
    throw;
} catch (const std::system_error&) {
    throw;
} catch (const std::bad_alloc&) {
    throw;
} catch (const Cancelled&) {
    throw;
} catch (const std::exception& fault) {
    return fault.what();
}

}  // namespace judge::club
