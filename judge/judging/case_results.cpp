#include "judging/case_results.hpp"

#include <nlohmann/json.hpp>

#include "judging/result_cache.hpp"
#include "results/result_json.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

constexpr std::size_t case_key_length = 32;

/// For each case, how many results are kept of other seeds and of its earlier bytes.
constexpr std::size_t kept_for_each_case = 4;

bool may_be_expected(const Expectation& expectation, const CaseResult& test) {
    if (test.verdict == Verdict::AC) return true;
    if (expectation.rules.empty()) return contains(expectation.verdicts, test.verdict);
    return std::ranges::all_of(expectation.rules, [&](const Rule& rule) {
        return rule.permitted.empty() || contains(rule.permitted, test.verdict) ||
               !glob_covers(rule.cases, test.id);
    });
}

}  // namespace

CaseResults::CaseResults(const PreparedProblem& prepared,
                         const std::vector<Submission>& submissions)
    : prepared_(prepared),
      submissions_(submissions),
      known_(submissions.size()),
      noted_(submissions.size()) {
    const Problem& problem = prepared.problem();
    Key conditions = key_of_conditions(prepared).add("problem", problem.name);
    add_run_rules(conditions, problem);
    const Limits& limits = problem.checker_limits;
    conditions.add("checking", fmt::format("{} {} {} {} {} {}", problem.is_scored(),
                                           problem.policies.points_are_percent, limits.cpu_s,
                                           limits.wall_s, limits.memory_mib, limits.output_mib));
    for (const JuryProgram* checker : prepared.checker().programs()) {
        conditions.add("checker", checker->program().key)
            .add("protocol", std::to_string(static_cast<int>(checker->protocol())));
    }
    conditions_ = conditions.hex();

    std::map<const CaseSettings*, std::string> settings_keys;
    for (std::size_t test = 0; test < prepared.case_count(); ++test) {
        const CaseSettings& settings = problem.settings_of(prepared.case_at(test));
        const auto [known, is_new] = settings_keys.try_emplace(&settings);
        if (is_new) known->second = key_of_settings(settings);
        const CaseSummary& summary = prepared.summary().cases[test];
        case_keys_.push_back(Key()
                                 .add(summary.id, summary.hash)
                                 .add("settings", known->second)
                                 .hex()
                                 .substr(0, case_key_length));
    }
}

std::string CaseResults::key_of(const Submission& submission) const {
    Key key = Key().add("case results", conditions_).add("program", submission.program.value().key);
    for (const auto& [name, text] : submission.program->submitted) key.add(name, text);
    return key.hex();
}

CaseResults::Results CaseResults::load(const Submission& submission) const {
    Results results;
    const std::string lines = prepared_.machine().cache().load(key_of(submission)).value_or("");
    for (const std::string_view line : split_lines(lines))
        results.emplace(line.substr(0, case_key_length), line.substr(case_key_length));
    return results;
}

void CaseResults::open(std::size_t submission) {
    known_[submission] = load(submissions_[submission]);
}

std::optional<CaseResult> CaseResults::recall(std::size_t submission, std::size_t test) const {
    const auto known = known_[submission].find(case_keys_[test]);
    if (known == known_[submission].end()) return std::nullopt;
    const JsonValue json = JsonValue::parse(known->second, "the cache");
    CaseResult result = read_case_result(json);
    static_cast<CaseSummary&>(result) = prepared_.summary().cases[test];
    if (!may_be_expected(submissions_[submission].ref.expectation, result)) return std::nullopt;
    result.charged_ms = json["charged_ms"].number(0, HUGE_VAL);
    if (const auto points = json.find("points")) {
        result.points = {points->number(-HUGE_VAL, HUGE_VAL),
                         static_cast<Points::Unit>(json["unit"].integer(0, 1))};
    }
    result.is_reused = true;
    return result;
}

void CaseResults::note(std::size_t submission, std::size_t test, const CaseResult& result) {
    Json json = as_json(result);
    json.update({{"id", ""}, {"hash", ""}, {"charged_ms", result.charged_ms}});
    if (result.points)
        json.update({{"points", result.points->amount}, {"unit", result.points->unit}});
    std::string line = json.dump();
    const std::lock_guard lock(noting_);
    noted_[submission].push_back({test, result.verdict, std::move(line)});
}

void CaseResults::close(std::size_t submission) {
    known_[submission] = Results();
    if (noted_[submission].empty()) return;
    const bool keeps_failures = submissions_[submission].result.as_expected;
    Results earlier = load(submissions_[submission]);
    Results results;
    for (auto& [test, verdict, json] : std::exchange(noted_[submission], {})) {
        earlier.erase(case_keys_[test]);
        if (verdict == Verdict::AC || (keeps_failures && verdict != Verdict::JE))
            results.emplace(case_keys_[test], std::move(json));
    }
    for (const std::string& key : case_keys_) results.insert(earlier.extract(key));
    const std::size_t room = kept_for_each_case * prepared_.problem().cases.size();
    while (!earlier.empty() && results.size() < room)
        results.insert(earlier.extract(earlier.begin()));

    std::string lines;
    for (const auto& [key, json] : results) lines += key + json + "\n";
    prepared_.machine().cache().store(key_of(submissions_[submission]), lines);
}

}  // namespace judge
