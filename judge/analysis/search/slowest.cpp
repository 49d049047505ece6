#include "analysis/search/slowest.hpp"

#include <numeric>

#include "analysis/search/climb.hpp"
#include "judging/evaluation.hpp"
#include "judging/prepared_problem.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

constexpr std::size_t confirming_runs = 3;
constexpr std::size_t most_starts = 6;

/// Sleep counts against the limit too.
CaseResult with_charged_time(CaseResult run) {
    run.time_ms = std::max(run.time_ms, run.charged_ms);
    return run;
}

std::vector<CaseResult> repeat_runs(const PreparedProblem& prepared,
                                    const std::function<CaseResult(Worker&)>& run) {
    std::vector<CaseResult> runs(confirming_runs);
    prepared.machine().pool().for_each(
        runs.size(),
        [&](Worker& worker, std::size_t i, const std::stop_token&) { runs[i] = run(worker); });
    std::ranges::sort(runs, {}, &CaseResult::time_ms);
    return runs;
}

std::vector<double> times_of(const std::vector<CaseResult>& runs) {
    return converted(runs, [](const CaseResult& run) { return run.time_ms; });
}

/// The indexes of the cases, the slowest first.
std::vector<std::size_t> by_time(const PreparedProblem& prepared, const SubmissionResult& result) {
    std::vector<std::size_t> order(prepared.case_count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(),
                      [&](std::size_t i) { return result.cases.at(i).charged_ms; });
    return order;
}

}  // namespace

SlowestResult find_slowest(const PreparedProblem& prepared, Submission submission,
                           CallSequence calls, double seconds, Observer& observer,
                           const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    prepared.admit(submission);
    SlowestResult slowest{submission.result, calls.seed(), 1000 * prepared.limits().cpu_s};
    if (!submission.program) return slowest;
    const Program& program = *submission.program;
    SubmissionResult& result = slowest.submission;

    std::vector<GeneratorCall> starts;
    if (prepared.case_count() > 0) {
        result = evaluate(prepared, {submission}, {}, observer, stop).front();
        if (result.failing_case() || result.verdict != Verdict::AC) return slowest;
        const std::vector<std::size_t> order = by_time(prepared, result);
        slowest.existing_id = prepared.case_at(order.front()).id;
        slowest.existing_ms = times_of(repeat_runs(prepared, [&](Worker& worker) {
            return with_charged_time(judge_case(prepared, worker, program, order.front(), stop));
        }));
        for (const std::size_t index : order) {
            const Case& test = prepared.case_at(index);
            if (test.generated() && calls.takes_sizes() && starts.size() < most_starts)
                starts.push_back(GeneratorCall::for_case(problem, test, calls.seed()));
        }
    }

    // The reference may be far slower than the program. So an input gets an answer only where the
    // program cannot run to its end without being checked.
    slowest.is_checked = !problem.checks_one_output();
    const Climb::Run run = [&](Worker& worker, CaseData data, const std::stop_token& own_stop) {
        data.has_answer = slowest.is_checked;
        if (slowest.is_checked && problem.reference)
            data.answer =
                prepared.case_maker().solve(worker, data.input, "an input of the search", own_stop);
        return with_charged_time(
            judge_input(prepared, worker, program, data, problem.settings, own_stop));
    };
    calls.explore(prepared, stop);
    slowest.has_edited_draws = calls.mode_of(calls.at(0)).landmarks.has_value();
    Climb climb(prepared, calls, starts, run);
    const std::optional<JudgedInput> found = climb.find(after(seconds), observer, stop);
    slowest.tried = climb.tried();
    if (!found) throw Cancelled();

    observer.working("confirming", 0, 0);
    const std::vector<CaseResult> runs =
        repeat_runs(prepared, [&](Worker& worker) { return run(worker, found->data, {}); });
    slowest.found = found->data;
    slowest.found_ms = times_of(runs);
    result.cases = {runs[confirming_runs / 2]};
    static_cast<CaseSummary&>(result.cases.front()) = {"slowest", calls.seed(), found->data.hash()};
    if (found->result.verdict != result.cases.front().verdict &&
        found->result.verdict != Verdict::AC)
        result.notes.push_back(fmt::format("it once got {} on this input, which ended the search",
                                           name_of(found->result.verdict)));
    result.cases_total = 1;
    result.scorecard.reset();
    conclude(result, Coverage::whole);
    return slowest;
}

}  // namespace judge
