#include "server/queue/tasks.hpp"
#include "server/store/judgings.hpp"
#include "server/store/submissions.hpp"
#include "workflows/judge_problem.hpp"

namespace judge::club {
namespace {

/// Every seed but that of `judge run` is the club's.
void conceal_seed(RunReport& run) {
    const auto conceal = [&](CaseSummary& test) {
        if (test.seed != run.seed) test.seed = secret_seed;
    };
    std::ranges::for_each(run.problems.front().cases, conceal);
    std::ranges::for_each(run.results.front().cases, conceal);
}

}  // namespace

Writing judge_submission(const Task& task) {
    const Job& job = task.job;
    const auto [author, upload] = task.store.read([&](Database& database) {
        return std::pair(attempt_with(database, job.subject).summary.author,
                         upload_of(database, job.subject));
    });
    RunReport run = judge_on(
        task.prepared, read_upload(task.prepared.machine(), task.prepared.problem(), upload),
        {.draws_pictures = true, .seeks_crashes = true}, task.observer, task.stop);
    run.results.front().author = author;
    conceal_seed(run);

    return [&task, run = std::move(run)](Database& database) {
        const Job again{in_the_background, task.job.problem, task.job.kind, task.job.subject};
        const bool counts = add_judging(database, again.subject, task.revision, run);
        const bool is_current = stored_revision(database, again.problem).digest == task.revision;
        if (!counts || !is_current) queue_job(database, again);
        if (!counts && is_current) set_aside(database, again, run.results.front().message);
    };
}

}  // namespace judge::club
