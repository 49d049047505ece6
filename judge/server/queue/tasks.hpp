#pragma once

#include "server/queue/served_problem.hpp"
#include "server/store/jobs.hpp"

// What each kind of job does. None writes to the store: it returns the writing, which then happens
// in the transaction that ends the job.
namespace judge::club {

struct Task {
    Machine& machine;
    Store& store;
    const Edition& edition;
    Observer& observer;
    std::stop_token stop;
};

using Writing = std::function<void(Database&)>;

Writing judge_submission(const Task& task, Id submission);
Writing judge_challenge(const Task& task, Id id);
Writing run_try(const Task& task, Id id);

/// Reads and compiles it for the task's problem, and runs it on one input. With no run, because it
/// did not compile, the result has its verdict or its message and no case.
SubmissionResult run_once(const Task& task, const SubmissionRef& ref, const CaseData& data,
                          const CaseSettings& settings);

/// For a handler of any exception. It throws that again if the trouble is the machine's and may
/// pass, so that the job stays in the queue. With any other, the job must end, or it never would.
std::string lasting_fault();

}  // namespace judge::club
