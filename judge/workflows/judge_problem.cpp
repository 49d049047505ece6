#include "workflows/judge_problem.hpp"

#include "judging/explain/evidence.hpp"
#include "workspace/entries.hpp"

namespace judge {
namespace {

/// Judging records no dialogue for a failure that is expected, but a page shows those too.
void add_expected_dialogue(const PreparedProblem& prepared, const Program& program,
                           SubmissionResult& result, const std::stop_token& stop) {
    const CaseResult* failing = result.failing_case();
    if (!failing || !failing->evidence || result.expectation.is_accepted()) return;
    if (prepared.problem().most_passes > 1) return;  // the input of the failed pass is gone
    const std::size_t index = index_of_case(prepared, *failing);
    add_dialogue(prepared, program, *prepared.data(index), prepared.settings_at(index),
                 result.cases[failing - result.cases.data()], stop);
}

}  // namespace

void judge_problem(Machine& machine, const Problem& problem, const Preparation& preparation,
                   std::vector<Submission> submissions, const EvaluationOptions& options,
                   Observer& observer, RunReport& report, const std::stop_token& stop) {
    const auto prepared = prepare(machine, problem, preparation, submissions, observer, stop);
    std::vector<std::optional<Program>> talkers;
    if (options.draws_pictures && problem.kind == Problem::Kind::interactive)
        talkers = converted(submissions, [](const Submission& one) { return one.program; });
    std::vector<SubmissionResult> results =
        evaluate(*prepared, std::move(submissions), options, observer, stop);
    for (std::size_t i = 0; i < talkers.size(); ++i) {
        if (talkers[i]) add_expected_dialogue(*prepared, *talkers[i], results[i], stop);
    }
    std::ranges::move(results, std::back_inserter(report.results));
    report.problems.push_back(prepared->summary());
}

RunReport judge_on(const PreparedProblem& prepared, Submission submission,
                   const EvaluationOptions& options, Observer& observer,
                   const std::stop_token& stop) {
    Machine& machine = prepared.machine();
    if (!submission.dialect_note.empty())
        submission.result.notes.push_back(submission.dialect_note);
    observer.working("compiling", 0, 1);
    machine.pool().run(
        [&](Worker& worker) { submission.compile(machine, prepared.problem(), worker, stop); });
    return {.isolation = machine.isolation(),
            .problems = {prepared.summary()},
            .results = evaluate(prepared, {std::move(submission)}, options, observer, stop)};
}

Preparation preparation_for_submitting(const Problem& problem,
                                       const std::vector<std::uint64_t>& further_seeds) {
    Preparation preparation{.cases = problem.select_cases()};
    for (const std::uint64_t seed : further_seeds) {
        if (!contains(preparation.seeds, seed)) preparation.seeds.push_back(seed);
    }
    return preparation;
}

std::vector<Attempt> rank_stored(Machine& machine, const Problem& problem, Preparation preparation,
                                 std::vector<Submission> stored, Observer& observer,
                                 RunReport& report) {
    const Entries entries(problem);
    const std::size_t earlier = report.results.size();
    preparation.past_results = PastResults::are_reused;
    judge_problem(machine, problem, preparation, std::move(stored), {}, observer, report);

    const auto results = std::span(report.results).subspan(earlier);
    std::vector<Attempt> attempts = attempts_in(results);
    for (Attempt& attempt : attempts) {
        const Entry* entry =
            entries.find(problem.workspace / attempt.solution, results[attempt.id].source);
        if (!entry) continue;
        attempt.author = entry->author;
        attempt.submitted = entry->submitted;
    }
    return attempts;
}

}  // namespace judge
