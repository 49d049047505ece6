#include "server/queue/tasks.hpp"

#include "judging/prepared_problem.hpp"

namespace judge::club {

Submission read_upload(Machine& machine, const Problem& problem, const Upload& upload) {
    Submission submission(machine, problem, upload.to_judge(problem));
    if (submission.refusal) throw FileError(*submission.refusal);
    return submission;
}

SubmissionResult run_once(const Task& task, const Upload& upload, const CaseData& data,
                          const CaseSettings& settings) {
    Machine& machine = task.prepared.machine();
    const Problem& problem = task.prepared.problem();
    Submission submission = read_upload(machine, problem, upload);
    SubmissionResult& result = submission.result;
    machine.pool().run([&](Worker& worker) {
        task.observer.working("compiling", 0, 1);
        submission.compile(machine, problem, worker, task.stop);
        if (!submission.program) return;
        task.observer.working("running", 0, 1);
        const CaseResult& run = result.cases.emplace_back(
            judge_input(task.prepared, worker, *submission.program, data, settings, task.stop));
        result.verdict = run.verdict;
        result.message = run.message;
    });
    return std::move(result);
}

}  // namespace judge::club
