// A package's submissions/ folder, and what each version of the format demands of each folder.
#include <set>

#include "formats/kattis/package.hpp"
#include "support/pattern.hpp"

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

struct Demand {
    Rule rule;
    std::optional<bool> bounds_time_limit = {};

    bool is_lower_bound() const {
        return bounds_time_limit.value_or(!rule.permitted.empty() &&
                                          !contains(rule.permitted, Verdict::TLE));
    }
};

using Demands = std::map<std::string, Demand>;

Demand demand(const Strings& permitted, const Strings& required) {
    return {{"*", verdicts(permitted), verdicts(required)}};
}

Demands default_demands(const Package& package) {
    if (package.is_legacy) {
        Demands demands = {{"accepted", demand({"AC"}, {})},
                           {"wrong_answer", demand({"AC", "WA"}, {"WA"})},
                           {"time_limit_exceeded", demand({"AC", "WA", "TLE"}, {"TLE"})},
                           {"run_time_error", demand({}, {"RTE"})}};
        demands["wrong_answer"].bounds_time_limit = false;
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

/// Nothing if no rule speaks of this submission.
std::optional<SubmissionRef> read_submission(const Package& package, const JsonValue& yaml,
                                             const fs::path& path) {
    const std::string folder = path.parent_path().filename();
    const std::string name = folder + "/" + path.filename().native();
    const Strings own_keys = {"language", "entrypoint", "authors", "model_solution",    "permitted",
                              "required", "score",      "message", "use_for_time_limit"};
    const Demands defaults = default_demands(package);
    std::vector<Demand> demands;
    if (defaults.contains(folder)) demands.push_back(defaults.at(folder));

    std::string language;
    std::string entry_point;
    for (const std::string& glob : yaml.keys()) {
        const auto entry = yaml.find(glob);
        if (!entry || !glob_covers(glob, name)) continue;
        entry->read_into("language", language);
        entry->read_into("entrypoint", entry_point);
        if (glob == folder && defaults.contains(folder)) {
            demands.front() = read_demand(*entry, demands.front());
        } else {
            demands.push_back(read_demand(*entry, {}));
        }
        for (const std::string& cases : entry->keys()) {
            if (contains(own_keys, cases)) continue;
            const JsonValue group = (*entry)[cases];
            if (!group.is_object()) group.fail("is unknown", suggest(cases, own_keys));
            demands.push_back(read_demand(group, {{cases}}));
        }
    }
    if (demands.empty()) return std::nullopt;

    SubmissionRef submission{{path}, "submissions/" + name, expectation_of(demands), true};
    for (const Demand& demand : demands) {
        if (demand.is_lower_bound()) submission.bounds_time_limit.push_back(demand.rule.cases);
    }
    try {
        submission.source = package.program(path, language);
    } catch (const FileError& unreadable) {
        submission.error = unreadable;
        return submission;
    }
    submission.source.entry = entry_point;
    if (submission.source.language.empty()) {
        submission.skip_reason =
            language.empty() ? "it is in none of our languages"
                             : fmt::format("its language, \"{}\", is none of ours", language);
    }
    return submission;
}

void warn_of_idle_rules(const fs::path& file, Draft& draft) {
    const Problem& problem = draft.problem;
    std::set<std::string> globs;
    for (const SubmissionRef& submission : problem.submissions) {
        for (const Rule& rule : submission.expectation.rules) globs.insert(rule.cases);
    }
    for (const std::string& glob : globs) {
        const auto is_covered = [&](const Case& test) { return glob_covers(glob, test.id); };
        if (std::any_of(problem.cases.begin(), problem.cases.end(), is_covered)) continue;
        draft.diagnostics.warn(file,
                               fmt::format("has a rule for \"{}\" that covers no case", glob));
    }
}

}  // namespace

void read_submissions(const Package& package, Draft& draft) {
    const fs::path rules = package.folder / "submissions/submissions.yaml";
    const JsonValue yaml = package.is_legacy ? JsonValue::parse("{}", "") : read_yaml(rules, draft);
    for (const fs::path& folder : package.list("submissions")) {
        bool passed_over = false;
        for (const fs::path& path : package.list_programs(folder, draft.diagnostics)) {
            draft.diagnostics.attempt([&] {
                auto submission = read_submission(package, yaml, path);
                passed_over |= !submission;
                if (submission) draft.problem.submissions.push_back(std::move(*submission));
            });
        }
        if (passed_over) draft.diagnostics.warn(folder, "has no rule and is passed over");
    }
    warn_of_idle_rules(rules, draft);
}

}  // namespace judge::kattis
