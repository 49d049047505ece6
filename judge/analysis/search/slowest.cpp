#include "analysis/search/slowest.hpp"

#include "analysis/search/climb.hpp"
#include "judging/evaluation.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

constexpr std::size_t confirming_runs = 3;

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

}  // namespace

SlowestResult find_slowest(const Oracle& oracle, Submission submission, const SearchPlan& plan,
                           double seconds, Observer& observer, const std::stop_token& stop) {
    const PreparedProblem& prepared = oracle.prepared();
    prepared.admit(submission);
    SlowestResult slowest{submission.result, plan.seed, 1000 * prepared.limits().cpu_s};
    if (!submission.program) return slowest;
    const Program& program = *submission.program;
    SubmissionResult& result = slowest.submission;

    if (prepared.case_count() > 0) {
        result = evaluate(prepared, {submission}, {}, observer, stop).front();
        if (result.failing_case() || result.verdict != Verdict::AC) return slowest;
    }
    slowest.is_checked = !prepared.problem().checks_one_output();

    Vetter vetter(oracle, stop);
    const InputSources sources(vetter, plan, stop);
    const auto give_up = [&] {
        return JuryError("nothing could be searched, since {}", vetter.obstacle());
    };
    if (sources.empty()) throw give_up();
    const std::vector<std::size_t> starts = slowest_cases_of(result);
    Climb climb(vetter, sources, starts, plan.seed);
    if (!starts.empty()) {
        const std::size_t test = starts.front();
        slowest.existing_id = prepared.case_at(test).id;
        slowest.existing_ms = times_of(repeat_runs(prepared, [&](Worker& worker) {
            return with_charged_time(judge_case(prepared, worker, program, test, stop));
        }));
    }
    const std::optional<JudgedInput> found =
        climb.find(program, vetter.has_searched_for(seconds), observer, stop);
    slowest.tried = climb.tried();
    slowest.weaknesses = sources.weaknesses();
    slowest.can_prove = sources.can_prove();
    if (!found || vetter.tally().valid == 0) {
        throw_if_stopped(stop);
        throw vetter.obstacle().empty() ? JuryError("the reference solved none of the new inputs")
                                        : give_up();
    }

    observer.working("confirming", 0, 0);
    const std::vector<CaseResult> runs = repeat_runs(prepared, [&](Worker& worker) {
        JudgedInput again = *found;
        climb.run(worker, program, again, {});
        return again.result;
    });
    slowest.found = found->data;
    slowest.settings = found->settings;
    slowest.found_ms = times_of(runs);
    result.cases = {runs[confirming_runs / 2]};
    static_cast<CaseSummary&>(result.cases.front()) = {"slowest", plan.seed, found->data.hash()};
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
