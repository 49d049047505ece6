#include "results/result_json.hpp"

#include <cmath>

namespace judge {
namespace {

Json limits_as_json(const Limits& limits) {
    const bool is_whole = limits.cpu_s == std::floor(limits.cpu_s);
    return {{"time_s", is_whole ? Json(std::lround(limits.cpu_s)) : Json(limits.cpu_s)},
            {"memory_mib", limits.memory_mib},
            {"output_mib", limits.output_mib}};
}

Json summary_as_json(const CaseSummary& test) {
    return {{"id", visible(test.id)}, {"seed", seed_as_json(test.seed)}, {"hash", test.hash}};
}

Json verdicts_as_json(const Verdicts& verdicts) {
    return converted(verdicts, [](Verdict verdict) { return name_of(verdict); });
}

Json rule_as_json(const Rule& rule) {
    return {{"cases", visible(rule.cases)},
            {"permitted", verdicts_as_json(rule.permitted)},
            {"required", verdicts_as_json(rule.required)},
            {"message", visible(rule.message)},
            {"ends_at_required", rule.ends_at_required}};
}

Json error_as_json(const Diagnostic& error) {
    return {{"file", visible(error.file)},
            {"line", error.line == 0 ? Json() : Json(error.line)},
            {"message", visible(error.message)},
            {"remedy", visible(error.remedy)}};
}

Limits read_limits(const JsonValue& limits) {
    const double seconds = limits["time_s"].number(0, 1e9);
    return {seconds, seconds, read_count(limits["memory_mib"]), read_count(limits["output_mib"])};
}

std::set<double> read_tolerances(const JsonValue& problem, std::string_view key) {
    std::set<double> tolerances;
    for (const JsonValue& item : problem.items_of(key)) tolerances.insert(item.number(0, HUGE_VAL));
    return tolerances;
}

CaseSummary read_case_summary(const JsonValue& entry) {
    return {entry["id"].text(), read_seed(entry), entry["hash"].text()};
}

Rule read_rule(const JsonValue& entry) {
    Rule rule{entry["cases"].text(), converted(entry.items_of("permitted"), read_verdict),
              converted(entry.items_of("required"), read_verdict), entry["message"].text()};
    entry.read_into("ends_at_required", rule.ends_at_required);
    return rule;
}

Json crash_as_json(const Crash& crash) {
    return {{"file", visible(crash.file)},
            {"line", crash.line},
            {"cause", visible(crash.cause)},
            {"code", visible(crash.code)},
            {"caller", visible(crash.caller)}};
}

Crash read_crash(const JsonValue& entry) {
    return {entry["file"].text(), read_count(entry["line"]), entry["cause"].text(),
            entry["code"].text(), entry["caller"].text()};
}

Diagnostic read_error(const JsonValue& entry) {
    const auto line = entry.find("line");
    return {entry["file"].text(), line ? read_count(*line) : 0, entry["message"].text(),
            entry["remedy"].text()};
}

const Strings objective_names = {"max", "min"};
const Strings lost_points_names = {"ignored", "required", "failure"};

Json group_score_as_json(const GroupScore& group) {
    return {{"id", visible(group.id)},
            {"score", score_as_json(group.score)},
            {"max_score", score_as_json(group.max_score)},
            {"verdict", verdict_as_json(group.verdict)},
            {"failed_need", group.failed_need.empty() ? Json() : Json(visible(group.failed_need))}};
}

GroupScore read_group_score(const JsonValue& entry) {
    GroupScore group{entry["id"].text(), read_score(entry, "score"),
                     read_score(entry, "max_score")};
    if (const auto verdict = entry.find("verdict")) group.verdict = read_verdict(*verdict);
    entry.read_into("failed_need", group.failed_need);
    return group;
}

Json score_rule_as_json(const ScoreRule& rule) {
    return {{"groups", visible(rule.groups)},
            {"lowest", score_as_json(rule.lowest)},
            {"highest", score_as_json(rule.highest)}};
}

ScoreRule read_score_rule(const JsonValue& entry) {
    return {entry["groups"].text(), entry["lowest"].number(-HUGE_VAL, HUGE_VAL),
            entry["highest"].number(-HUGE_VAL, HUGE_VAL)};
}

/// `score`, `max_score` and `groups`, and for a scored problem what they are held to.
Json scores_as_json(const SubmissionResult& result) {
    const Scorecard card = result.scorecard.value_or(Scorecard());
    Json fields = {{"score", score_as_json(card.score)},
                   {"max_score", score_as_json(card.max_score)},
                   {"groups", converted(card.groups, group_score_as_json)}};
    if (!result.scorecard) return fields;
    const Expectation& expectation = result.expectation;
    fields["scoring"] = {
        {"objective", objective_names.at(static_cast<std::size_t>(card.objective))},
        {"best_score", score_as_json(card.best_score)},
        {"graded_accepted", card.is_graded_accepted},
        {"needs_acceptance", card.needs_acceptance},
        {"lost_points", lost_points_names.at(static_cast<std::size_t>(expectation.lost_points))},
        {"expected", converted(expectation.scores, score_rule_as_json)}};
    return fields;
}

void read_scores(const JsonValue& entry, SubmissionResult& result) {
    const auto scoring = entry.find("scoring");
    if (!scoring) return;
    result.scorecard = {read_score(entry, "score"),
                        read_score(entry, "max_score"),
                        static_cast<Objective>((*scoring)["objective"].index_in(objective_names)),
                        read_score(*scoring, "best_score"),
                        (*scoring)["graded_accepted"].flag(),
                        converted(entry.items_of("groups"), read_group_score)};
    scoring->read_into("needs_acceptance", result.scorecard->needs_acceptance);
    result.expectation.scores = converted(scoring->items_of("expected"), read_score_rule);
    result.expectation.lost_points =
        static_cast<Expectation::LostPoints>((*scoring)["lost_points"].index_in(lost_points_names));
}

}  // namespace

Json score_as_json(std::optional<double> score) {
    return score ? Json::parse(score_text(*score)) : Json();
}

std::optional<double> read_score(const JsonValue& entry, std::string_view key) {
    const auto score = entry.find(key);
    return score ? std::optional(score->number(-HUGE_VAL, HUGE_VAL)) : std::nullopt;
}

Json seed_as_json(std::uint64_t seed) {
    return seed == secret_seed ? Json() : Json(seed);
}

std::size_t read_count(const JsonValue& value) {
    return value.integer(0, max_seed);
}

std::uint64_t read_seed(const JsonValue& entry) {
    const bool is_null = !entry.find("seed") && contains(entry.keys(), "seed");
    return is_null ? secret_seed : read_count(entry["seed"]);
}

Verdict read_verdict(const JsonValue& value) {
    static const Strings names(verdict_names.begin(), verdict_names.end());
    return static_cast<Verdict>(value.index_in(names));
}

double rounded_ms(double milliseconds) {
    return std::round(milliseconds * 1000) / 1000;
}

Json as_json(const CaseResult& test) {
    Json entry = summary_as_json(test);
    entry["verdict"] = name_of(test.verdict);
    entry["cpu_ms"] = rounded_ms(test.cpu_ms);
    entry["wall_ms"] = rounded_ms(test.wall_ms);
    entry["time_ms"] = rounded_ms(test.time_ms);
    entry["memory_kib"] = test.memory_kib;
    entry["message"] = visible(test.message);
    if (!test.team_message.empty()) entry["team_message"] = visible(test.team_message);
    if (!test.earlier_message.empty()) entry["earlier_message"] = visible(test.earlier_message);
    if (test.score) entry["score"] = score_as_json(test.score);
    if (test.is_reused) entry["reused"] = true;
    if (test.crash) entry["crash"] = crash_as_json(*test.crash);
    return entry;
}

CaseResult read_case_result(const JsonValue& entry) {
    CaseResult test;
    static_cast<CaseSummary&>(test) = read_case_summary(entry);
    test.verdict = read_verdict(entry["verdict"]);
    test.cpu_ms = entry["cpu_ms"].number(0, 1e15);
    test.wall_ms = entry["wall_ms"].number(0, 1e15);
    test.time_ms = entry.find("time_ms").value_or(entry["cpu_ms"]).number(0, 1e15);
    test.memory_kib = read_count(entry["memory_kib"]);
    test.message = entry["message"].text();
    entry.read_into("team_message", test.team_message);
    entry.read_into("earlier_message", test.earlier_message);
    test.score = read_score(entry, "score");
    entry.read_into("reused", test.is_reused);
    if (const auto crash = entry.find("crash"))
        test.crash = std::make_shared<Crash>(read_crash(*crash));
    return test;
}

Json verdict_as_json(std::optional<Verdict> verdict) {
    return verdict ? Json(name_of(*verdict)) : Json();
}

Json as_json(const SubmissionResult& result) {
    Json entry = identity_as_json(result);
    entry.update(
        {{"source_hash", result.source_hash},
         {"build_hash", result.build_hash},
         {"limits", limits_as_json(result.limits)},
         {"status", result.verdict ? "judged" : "skipped"},
         {"verdict", verdict_as_json(result.verdict)},
         {"expected", verdicts_as_json(result.expectation.verdicts)},
         {"rules", converted(result.expectation.rules, rule_as_json)},
         {"as_expected", result.as_expected},
         {"message", visible(result.message)},
         {"on_every_case", result.on_every_case || result.rules_need_every_case},
         {"keep_going", result.on_every_case},
         {"cases_total", result.cases_total},
         {"reused", !result.cases.empty() && result.cases_reused() == result.cases.size()}});
    if (!result.author.empty()) entry["author"] = visible(result.author);
    entry.update(scores_as_json(result));
    entry["cases"] = converted(result.cases, [](const CaseResult& test) { return as_json(test); });
    return entry;
}

SubmissionResult read_submission_result(const JsonValue& entry) {
    SubmissionResult result;
    result.problem = entry["problem"].text();
    result.solution = entry["solution"].text();
    entry.read_into("language", result.language);
    entry.read_into("style", result.style);
    entry.read_into("author", result.author);
    entry.read_into("source_hash", result.source_hash);
    entry.read_into("build_hash", result.build_hash);
    entry.read_into("message", result.message);
    entry.read_into("on_every_case", result.rules_need_every_case);
    result.on_every_case = result.rules_need_every_case;  // before there was "keep_going"
    entry.read_into("keep_going", result.on_every_case);
    result.bytes = read_count(entry["bytes"]);
    result.chars = read_count(entry["chars"]);
    result.limits = read_limits(entry["limits"]);
    result.expectation = {converted(entry.items_of("expected"), read_verdict),
                          converted(entry.items_of("rules"), read_rule)};
    if (const auto verdict = entry.find("verdict")) result.verdict = read_verdict(*verdict);
    result.as_expected = entry["as_expected"].flag();
    result.cases_total = read_count(entry["cases_total"]);
    result.cases = converted(entry.items_of("cases"), read_case_result);
    read_scores(entry, result);
    return result;
}

Json as_json(const ProblemSummary& problem) {
    return {{"name", visible(problem.name)},
            {"title", visible(problem.title)},
            {"limits", limits_as_json(problem.limits)},
            {"all_cases", problem.coverage == Coverage::whole},
            {"rules_hash", problem.rules_hash},
            {"revision", problem.revision},
            {"notes", converted(problem.notes, visible)},
            {"absolute_tolerances", problem.tolerances.absolute},
            {"relative_tolerances", problem.tolerances.relative},
            {"judged_first", visible(problem.judged_first)},
            {"unanswered", converted(problem.unanswered, visible)},
            {"cases", converted(problem.cases, summary_as_json)}};
}

ProblemSummary read_problem_summary(const JsonValue& entry) {
    ProblemSummary problem{entry["name"].text(),
                           entry["title"].text(),
                           read_limits(entry["limits"]),
                           entry["all_cases"].flag() ? Coverage::whole : Coverage::part,
                           converted(entry.items_of("cases"), read_case_summary),
                           entry["rules_hash"].text(),
                           entry["notes"].texts(),
                           {read_tolerances(entry, "absolute_tolerances"),
                            read_tolerances(entry, "relative_tolerances")},
                           "",
                           converted(entry.items_of("unanswered"), std::mem_fn(&JsonValue::text))};
    entry.read_into("judged_first", problem.judged_first);
    entry.read_into("revision", problem.revision);
    return problem;
}

Json as_json(const RefusedProblem& problem) {
    return {{"name", visible(problem.name)}, {"errors", converted(problem.errors, error_as_json)}};
}

RefusedProblem read_refused_problem(const JsonValue& entry) {
    return {entry["name"].text(), converted(entry.items_of("errors"), read_error)};
}

}  // namespace judge
