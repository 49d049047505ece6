#include "report/json_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "support/encoding.hpp"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

template <typename Items, typename Convert>
Json list(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

void make_visible(Json& value) {
    if (value.is_string()) value = visible(value.get_ref<const std::string&>());
    if (!value.is_structured()) return;
    for (Json& member : value) make_visible(member);
}

std::string document(const char* kind, Json fields) {
    Json whole = {{"format", report_format}, {"kind", kind}};
    for (const auto& field : fields.items()) whole[field.key()] = std::move(field.value());
    make_visible(whole);
    return whole.dump(1) + "\n";
}

double rounded(double milliseconds) {
    return std::round(milliseconds * 1000) / 1000;
}

Json names(const Verdicts& verdicts) {
    return list(verdicts, [](Verdict verdict) { return name_of(verdict); });
}

Json verdict_of(const SubmissionResult& result) {
    return result.verdict ? Json(name_of(*result.verdict)) : Json();
}

Json of_limits(const Limits& limits) {
    const bool is_whole = limits.cpu_s == std::floor(limits.cpu_s);
    return {{"time_s", is_whole ? Json(std::lround(limits.cpu_s)) : Json(limits.cpu_s)},
            {"memory_mib", limits.memory_mib},
            {"output_mib", limits.output_mib}};
}

Json of_case(const CaseResult& test) {
    return {{"id", test.id},
            {"seed", test.seed},
            {"hash", test.hash},
            {"verdict", name_of(test.verdict)},
            {"cpu_ms", rounded(test.cpu_ms)},
            {"wall_ms", rounded(test.wall_ms)},
            {"memory_kib", test.memory_kib},
            {"message", test.message}};
}

Json of_rule(const Rule& rule) {
    return {{"cases", rule.cases},
            {"permitted", names(rule.permitted)},
            {"required", names(rule.required)},
            {"message", rule.message}};
}

Json identity_of(const SubmissionResult& result) {
    return {{"problem", result.problem},   {"solution", result.solution},
            {"language", result.language}, {"style", result.style},
            {"bytes", result.bytes},       {"chars", result.chars}};
}

Json of_solution(const SubmissionResult& result) {
    Json entry = identity_of(result);
    entry.update({{"source_hash", result.source_hash},
                  {"limits", of_limits(result.limits)},
                  {"status", result.verdict ? "judged" : "skipped"},
                  {"verdict", verdict_of(result)},
                  {"expected", names(result.expectation.verdicts)},
                  {"rules", list(result.expectation.rules, of_rule)},
                  {"as_expected", result.as_expected},
                  {"message", result.message},
                  {"on_every_case", result.on_every_case},
                  {"cases_total", result.cases_total}});
    entry["cases"] = list(result.cases, of_case);
    return entry;
}

Json of_problem(const ProblemSummary& problem) {
    return {{"name", problem.name},
            {"title", problem.title},
            {"limits", of_limits(problem.limits)},
            {"all_cases", problem.coverage == Coverage::whole},
            {"rules_hash", problem.rules_hash},
            {"notes", problem.notes},
            {"cases", list(problem.cases, [](const CaseSummary& test) {
                 return Json{{"id", test.id}, {"seed", test.seed}, {"hash", test.hash}};
             })}};
}

Json of_timing(const Timing& timing) {
    Json entry = {{"solution", timing.result.solution},
                  {"verdict", verdict_of(timing.result)},
                  {"message", timing.result.message},
                  {"median_ms", nullptr},
                  {"ratio", nullptr},
                  {"ratio_interval", nullptr},
                  {"comparison", nullptr}};
    if (!timing.is_timed()) return entry;
    entry.update({{"median_ms", rounded(timing.median_ms)},
                  {"ratio", timing.ratio.estimate},
                  {"ratio_interval", {timing.ratio.low, timing.ratio.high}},
                  {"comparison", timing.ratio.comparison()},
                  {"memory_kib", timing.memory_kib},
                  {"slowest_case", timing.slowest_case().id},
                  {"slowest_case_ms", rounded(timing.slowest_case().median_ms)},
                  {"rounds_ms", list(timing.rounds_ms, rounded)}});
    entry["groups"] = list(timing.groups, [](const GroupTiming& group) {
        return Json{{"group", group.group},
                    {"cases", group.cases},
                    {"median_ms", rounded(group.median_ms)},
                    {"memory_kib", group.memory_kib}};
    });
    return entry;
}

}  // namespace

std::string json_of(const RunReport& run) {
    Json fields = {{"seed", run.seed}, {"isolation", name_of(run.isolation)}, {"shard", nullptr}};
    if (run.shard) fields["shard"] = fmt::format("{}/{}", run.shard->index, run.shard->count);
    fields["results"] = list(run.results, of_solution);
    fields["problems"] = list(run.problems, of_problem);
    return document("run", std::move(fields));
}

std::string json_of(const std::vector<BoardEntry>& board) {
    const auto of_entry = [](const BoardEntry& entry) {
        Json fields = identity_of(*entry.result);
        fields.update({{"cpu_ms", rounded(entry.result->slowest_ms())},
                       {"rank", entry.rank},
                       {"unbeaten", entry.is_unbeaten}});
        return fields;
    };
    return document("board", {{"entries", list(board, of_entry)}});
}

std::string json_of(const StressResult& stress) {
    return document("stress", {{"problem", stress.solution.problem},
                               {"solution", stress.solution.solution},
                               {"seed", stress.seed},
                               {"found", stress.found()},
                               {"tried", stress.tried},
                               {"verdict", verdict_of(stress.solution)},
                               {"message", stress.found() ? stress.solution.cases[0].message
                                                          : stress.solution.message},
                               {"input", stress.smallest.input},
                               {"answer", stress.smallest.answer},
                               {"output", stress.output}});
}

std::string json_of(const BenchResult& bench) {
    return document("bench", {{"problem", bench.problem},
                              {"seed", bench.seed},
                              {"isolation", name_of(bench.isolation)},
                              {"rounds", bench.rounds},
                              {"results", list(bench.timings, of_timing)}});
}

std::string json_of(const std::vector<Change>& changes) {
    const auto of_change = [](const Change& change) {
        return Json{{"change", change.kind},
                    {"subject", change.subject},
                    {"message", change.message},
                    {"regression", change.is_regression}};
    };
    return document("diff", {{"changes", list(changes, of_change)}});
}

std::string json_of(const std::vector<Problem>& problems) {
    const auto of_listed = [](const Problem& problem) {
        return Json{{"name", problem.name},
                    {"title", problem.title},
                    {"cases", list(problem.cases, [](const Case& test) { return test.id; })},
                    {"solutions", list(problem.submissions,
                                       [](const SubmissionRef& stored) { return stored.name; })}};
    };
    return document("list", {{"problems", list(problems, of_listed)}});
}

std::string json_of(const Ruling& ruling) {
    return document("check", {{"verdict", name_of(ruling.accepted ? Verdict::AC : Verdict::WA)},
                              {"message", ruling.reason}});
}

}  // namespace judge
