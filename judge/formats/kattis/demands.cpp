#include "formats/kattis/demands.hpp"

#include "formats/marks.hpp"

namespace judge::kattis {
namespace {

/// The format has four verdicts. Passing the memory or output limit is a run-time error in it.
const std::map<std::string, Verdicts> meanings = {
    {"AC", {Verdict::AC}},
    {"WA", {Verdict::WA}},
    {"TLE", {Verdict::TLE}},
    {"RTE", {Verdict::RE, Verdict::MLE, Verdict::OLE}},
};

Verdicts verdicts(const Strings& names) {
    Verdicts all;
    for (const std::string& name : names) append(all, meanings.at(name));
    return all;
}

Demand demand(const Strings& permitted, const Strings& required) {
    return {{"*", verdicts(permitted), verdicts(required)}};
}

Demands demands_of_version(const Package& package) {
    if (package.is_legacy || package.has_legacy_scoring) {
        Demands demands = {{"accepted", demand({"AC"}, {})},
                           {"wrong_answer", demand({"AC", "WA"}, {"WA"})},
                           {"time_limit_exceeded", demand({"AC", "WA", "TLE"}, {"TLE"})},
                           {"run_time_error", demand({}, {"RTE"})}};
        demands["wrong_answer"].bounds_time_limit = false;
        // problemtools never sees what these do after they have failed as they should.
        for (const char* folder : {"wrong_answer", "time_limit_exceeded"}) {
            demands[folder].rule.ends_at_required = package.first_failure_decides;
        }
        return demands;
    }
    return {{"accepted", demand({"AC"}, {})},
            {"rejected", demand({}, {"WA", "TLE", "RTE"})},
            {"wrong_answer", demand({"AC", "WA"}, {"WA"})},
            {"time_limit_exceeded", demand({"AC", "TLE"}, {"TLE"})},
            {"run_time_error", demand({"AC", "RTE"}, {"RTE"})},
            {"brute_force", demand({"AC", "RTE", "TLE"}, {"TLE", "RTE"})}};
}

ScoreRule read_expected_score(const JsonValue& score, const std::string& cases) {
    const std::vector<JsonValue> ends = score.is_text() ? std::vector{score, score} : score.items();
    if (ends.size() != 2) score.fail("must be a number, or a list of the lowest and the highest");
    const double lowest = number_of(ends[0], -1e15, 1e15);
    return {cases == "*" ? "" : cases, lowest, number_of(ends[1], lowest, 1e15)};
}

}  // namespace

Demands default_demands(const Package& package) {
    Demands demands = demands_of_version(package);
    if (package.is_scored) demands["partially_accepted"].is_partial = true;
    return demands;
}

std::vector<Demand> marked_demands(const Package& package, const fs::path& submission,
                                   bool has_rule) {
    if (has_rule && !package.is_scored) return {};
    const Marks marks = read_marks(submission);
    std::vector<Demand> demands;
    if (marks.score && package.is_scored)
        demands.push_back({.score = ScoreRule{"", *marks.score, *marks.score}});
    if (!has_rule && !marks.verdicts.empty()) demands.push_back({.first_failure = marks.verdicts});
    return demands;
}

Demand read_demand(const JsonValue& entry, Demand demand) {
    const auto read_verdicts = [&](const char* key, Verdicts& target) {
        const auto names = entry.find(key);
        if (!names) return;
        for (const std::string& name : words_of(*names)) {
            if (!meanings.contains(name)) names->fail("may hold only AC, WA, TLE and RTE");
        }
        target = verdicts(words_of(*names));
    };
    read_verdicts("permitted", demand.rule.permitted);
    read_verdicts("required", demand.rule.required);
    entry.read_into("message", demand.rule.message);
    if (const auto use = entry.find("use_for_time_limit")) {
        if (lower_case(use->text()) != "true") demand.bounds_time_limit = use->text() == "lower";
        Rule& rule = demand.rule;
        if (use->text() == "upper" && rule.required.empty()) rule.required = {Verdict::TLE};
        if (use->text() == "lower" && rule.permitted.empty())
            rule.permitted = verdicts({"AC", "WA", "RTE"});
    }
    if (const auto score = entry.find("score"))
        demand.score = read_expected_score(*score, demand.rule.cases);
    return demand;
}

Expectation expectation_of(const std::vector<Demand>& demands) {
    Expectation expectation{{}};
    bool all_must_pass = false;
    for (const Demand& demand : demands) {
        if (demand.score) expectation.scores.push_back(*demand.score);
        if (demand.is_partial) expectation.lost_points = Expectation::LostPoints::are_required;
        append(expectation.verdicts, demand.first_failure);
        const Rule& rule = demand.rule;
        if (rule.permitted.empty() && rule.required.empty() && rule.message.empty()) continue;
        all_must_pass |= rule.cases == "*" && rule.permitted == Verdicts{Verdict::AC};
        expectation.rules.push_back(rule);
        for (const Verdict verdict : rule.required) {
            if (!contains(expectation.verdicts, verdict)) expectation.verdicts.push_back(verdict);
        }
    }
    if (all_must_pass) expectation.verdicts = {Verdict::AC};
    if (all_must_pass && expectation.rules.size() == 1 && expectation.rules[0].message.empty()) {
        expectation.rules.clear();  // the first failure settles it
    }
    if (expectation.verdicts.empty()) expectation.verdicts = verdicts({"AC", "WA", "TLE", "RTE"});
    return expectation;
}

}  // namespace judge::kattis
