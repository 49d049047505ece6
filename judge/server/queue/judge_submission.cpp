#include <nlohmann/json.hpp>
#include <set>

#include "judging/evaluation.hpp"
#include "results/conclusion.hpp"
#include "results/judgement.hpp"
#include "server/queue/tasks.hpp"
#include "server/store/revisions.hpp"
#include "server/store/submissions.hpp"

namespace judge::club {
namespace {

/// Its own seed, so that the cases cannot be learnt, and the club's, so that times can be compared.
RunReport judge_on_both_seeds(const Task& task, const Upload& upload, std::uint64_t own_seed,
                              std::uint64_t shared_seed) {
    const Problem& problem = *task.edition.problem;
    const PreparedProblem& standing = *task.edition.prepared;
    std::vector<Submission> submissions =
        read_submissions(task.machine, problem, {upload.to_judge()});
    if (const auto& refusal = submissions.front().refusal) throw FileError(*refusal);

    RunReport run{1, task.machine.isolation()};
    std::unique_ptr<const PreparedProblem> own;
    if (problem.has_generated_cases()) {
        run.seed = own_seed;
        own = prepare(task.machine, problem,
                      {.cases = problem.select_cases(),
                       .seeds = {own_seed, shared_seed},
                       .one_off_seed = own_seed},
                      submissions, task.observer, task.stop);
    } else {
        task.observer.working("compiling", 0, 1);
        task.machine.pool().run([&](Worker& worker) {
            submissions.front().compile(task.machine, problem, worker, task.stop);
        });
    }
    const PreparedProblem& prepared = own ? *own : standing;
    run.results =
        evaluate(prepared, std::move(submissions), {.draws_pictures = true, .seeks_crashes = true},
                 task.observer, task.stop);
    run.problems = {prepared.summary()};
    return run;
}

RunReport blame_the_judge(const Task& task, const StoredSubmission& attempt,
                          const std::string& fault) {
    const Problem& problem = *task.edition.problem;
    SubmissionResult result;
    result.problem = problem.name;
    result.solution = attempt.summary.solution;
    result.language = attempt.summary.language;
    result.bytes = attempt.summary.bytes;
    result.chars = attempt.summary.chars;
    blame_the_problem(result, JudgeError("{}", fault));
    return {attempt.seed,
            task.machine.isolation(),
            {},
            {{problem.name, problem.title, problem.limits}},
            {result}};
}

/// The slowest of the cases that are the same for every submission.
double comparable_time_ms(const RunReport& run, std::uint64_t shared_seed) {
    std::set<std::string_view> generated;
    for (const CaseSummary& test : run.problems.front().cases) {
        if (test.seed == shared_seed) generated.insert(test.id);
    }
    double slowest = 0;
    for (const CaseResult& test : run.results.front().cases) {
        if (test.seed == shared_seed || !generated.contains(test.id))
            slowest = std::max(slowest, test.time_ms);
    }
    return slowest;
}

void conceal_seed(RunReport& run, std::uint64_t seed) {
    const auto conceal = [&](std::uint64_t& known) { known = known == seed ? secret_seed : known; };
    conceal(run.seed);
    for (CaseSummary& test : run.problems.front().cases) conceal(test.seed);
    for (CaseResult& test : run.results.front().cases) conceal(test.seed);
}

}  // namespace

Writing judge_submission(const Task& task, Id submission) {
    const auto [attempt, upload, shared_seed] = task.store.read([&](Database& database) {
        return std::tuple(attempt_with(database, submission), upload_of(database, submission),
                          club_seed(database));
    });
    RunReport run;
    try {
        run = task.edition.prepared ? judge_on_both_seeds(task, upload, attempt.seed, shared_seed)
                                    : blame_the_judge(task, attempt, task.edition.fault);
    } catch (const std::exception&) {
        run = blame_the_judge(task, attempt, lasting_fault());
    }
    run.results.front().author = attempt.summary.author;
    const double time_ms = comparable_time_ms(run, shared_seed);
    conceal_seed(run, shared_seed);
    return [=, json = judgement_as_json(run).dump(),
            revision = task.edition.revision](Database& database) {
        record_ruling(database, submission, {run.results.front(), time_ms, revision, json});
    };
}

}  // namespace judge::club
