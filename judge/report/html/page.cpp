#include "report/html/page.hpp"

#include "judging/explain/evidence.hpp"
#include "report/html/document.hpp"
#include "report/html/submission_data.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/bench_text.hpp"
#include "report/terminal/board_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/search_text.hpp"
#include "results/run_index.hpp"
#include "support/base64.hpp"
#include "support/encoding.hpp"

// What each page says. How it looks is up to the scripts and style sheets in web/.
namespace judge::html {
namespace {

Json of_growth(const GroupTiming& group) {
    if (group.size_unit.empty()) return nullptr;
    Json growth = {{"text", growth_text(group)}, {"unit", group.size_unit}};
    if (const auto& fit = group.growth) {
        growth.update({{"exponent", fit->exponent},
                       {"startUp", fit->start_up},
                       {"atLargest", fit->at_largest},
                       {"largestSize", fit->largest_size},
                       {"points", converted(group.costs, [](SizedCost point) {
                            return Json{point.size, point.cost};
                        })}});
    }
    return growth;
}

/// Its form in a JSON report, and what only the page shows.
Json of_timing(const Timing& timing, const BenchResult& bench) {
    Json data = timing_as_json(timing);
    data["name"] = short_name(timing.result.problem, timing.result.solution);
    data["cases"] = converted(timing.cases, [](const CaseTiming& test) {
        return Json{
            {"id", visible_line(test.id)}, {"bytes", test.input_bytes}, {"ms", test.median_ms}};
    });
    for (std::size_t i = 0; i < timing.groups.size(); ++i)
        data["groups"][i]["growth"] = of_growth(timing.groups[i]);
    if (&timing == bench.baseline()) return data;
    data["ratioText"] = ratio_text(timing.ratio);
    data["comparisonText"] = comparison_text(timing.ratio, bench);
    return data;
}

}  // namespace

std::string page_of(const RunReport& run, const Hints& hints) {
    SubmissionData data(
        std::count_if(run.results.begin(), run.results.end(),
                      [](const SubmissionResult& result) { return result.failing_case(); }),
        hints);
    const RunIndex index(run);
    std::unordered_map<const SubmissionResult*, Json> standings;
    for (const BoardEntry& entry : rank(attempts_in(run.results))) {
        standings[&run.results[entry.attempt.id]] = {{"rank", entry.in_language.rank},
                                                     {"overall_rank", entry.overall.rank},
                                                     {"unbeaten", entry.is_unbeaten}};
    }
    Json problems = converted(run.problems, [&](const ProblemSummary& problem) {
        Json entry = of_summary(problem);
        entry["solutions"] = converted(index.results_of(problem), [&](const auto* result) {
            Json solution = data.describe(*result);
            if (standings.contains(result)) solution.update(standings[result]);
            return solution;
        });
        return entry;
    });
    return document("run",
                    {{"seed", seed_as_json(run.seed)},
                     {"isolation", isolation_text(run.isolation)},
                     {"shard", run.shard ? Json{run.shard->index, run.shard->count} : Json()},
                     {"problems", std::move(problems)},
                     {"refused_problems",
                      converted(run.refused_problems,
                                [](const RefusedProblem& problem) { return as_json(problem); })},
                     {"pool", data.take_pool()}});
}

std::string page_of(const BenchResult& bench, const Hints& hints) {
    SubmissionData data(bench.timings.size(), hints);
    Json timed = Json::array();
    Json untimed = Json::array();
    for (const Timing& timing : bench.timings) {
        if (timing.is_timed()) {
            timed.push_back(of_timing(timing, bench));
        } else {
            untimed.push_back(data.describe(timing.result));
        }
    }
    return document("bench", {{"problem", visible_line(bench.problem.name)},
                              {"seed", bench.seed},
                              {"isolation", isolation_text(bench.isolation)},
                              {"rounds", bench.rounds},
                              {"selection", selection_text(bench)},
                              {"leftOutOfCounts",
                               bench.counts_instructions ? Json(left_out_of_counts) : Json()},
                              {"tolerance", of_tolerances(bench.problem.tolerances)},
                              {"conclusion", visible_line(bench_conclusion(bench))},
                              {"timed", std::move(timed)},
                              {"untimed", std::move(untimed)},
                              {"pool", data.take_pool()}});
}

std::string page_of(const std::vector<BoardEntry>& board, BoardOrder order,
                    const std::string& remarks, const LanguageTable& languages) {
    Json data = as_json(board, order);
    auto fields = data["entries"].begin();
    for (const BoardEntry& entry : board) {
        const Attempt& attempt = entry.attempt;
        (*fields++).update(
            {{"name", visible_line(short_name(attempt.problem, attempt.solution))},
             {"language_name", visible_line(language_name(attempt.language, languages))}});
    }
    data["problems"] = converted(split_by_problem(board), [&](std::span<const BoardEntry> entries) {
        return Json{{"name", visible(entries.front().attempt.problem)},
                    {"record", record_text(entries, order, languages)}};
    });
    data["remarks"] = visible(trim(remarks));
    return document("board", data);
}

std::string page_of(const StressResult& stress, const RunReport& run, const Strings& remarks,
                    const Hints& hints) {
    SubmissionData data(1, hints);
    Json solution = data.describe(stress.submission);
    // Unless it was saved, no command prints this input, so the page has all of it.
    const std::string& input = stress.smallest.input;
    const bool holds_input = input.size() <= page_evidence_bytes;
    const auto& doubt = stress.suspicion ? stress.suspicion : stress.disagreement;
    std::size_t room = page_evidence_bytes;
    return document("stress", {{"problem", of_summary(run.problems.front())},
                               {"seed", run.seed},
                               {"isolation", isolation_text(run.isolation)},
                               {"search", search_text(stress)},
                               {"doubt", doubt ? of_finding(*doubt, room) : Json()},
                               {"remarks", converted(remarks, visible_line)},
                               {"solution", std::move(solution)},
                               {"inputBase64", holds_input ? Json(base64(input)) : Json()},
                               {"pool", data.take_pool()}});
}

}  // namespace judge::html
