#include "workflows/judge_problem.hpp"

#include "workspace/entries.hpp"

namespace judge {

void judge_problem(Machine& machine, const Problem& problem, const Preparation& preparation,
                   std::vector<Submission> submissions, const EvaluationOptions& options,
                   Observer& observer, RunReport& report, const std::stop_token& stop,
                   const Sequel& sequel) {
    const auto prepared = prepare(machine, problem, preparation, submissions, observer, stop);
    std::vector<Submission> kept = sequel ? submissions : std::vector<Submission>();
    std::vector<SubmissionResult> results =
        evaluate(*prepared, std::move(submissions), options, observer, stop);
    for (std::size_t index = 0; index < kept.size(); ++index) kept[index].result = results[index];
    std::ranges::move(results, std::back_inserter(report.results));
    report.problems.push_back(prepared->summary());
    if (sequel) sequel(*prepared, kept);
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
