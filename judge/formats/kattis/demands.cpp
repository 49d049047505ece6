#include "formats/kattis/demands.hpp"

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

}  // namespace

Demands default_demands(const Package& package) {
    if (package.is_legacy) {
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
        score->fail("is a score, which this judge does not do");
    return demand;
}

Expectation expectation_of(const std::vector<Demand>& demands) {
    Expectation expectation{{}};
    bool all_must_pass = false;
    for (const Demand& demand : demands) {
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
