#include "judging/result_store.hpp"

#include "results/result_json.hpp"

namespace judge {
namespace {

/// For each case, how many results are kept of other seeds, limits and bytes.
constexpr std::size_t kept_for_each_case = 4;

bool may_be_expected(const Expectation& expectation, const CaseResult& test) {
    if (test.verdict == Verdict::AC) return true;
    if (expectation.rules.empty()) return contains(expectation.verdicts, test.verdict);
    return std::ranges::none_of(expectation.rules,
                                [&](const Rule& rule) { return forbids(rule, test); });
}

std::string as_line(const CaseResult& result) {
    Json json = as_json(result);
    json.update({{"id", ""}, {"hash", ""}, {"charged_ms", result.charged_ms}});
    if (result.points)
        json.update({{"points", result.points->amount}, {"unit", result.points->unit}});
    return json.dump();
}

CaseResult read_line(const std::string& line) {
    const JsonValue json = JsonValue::parse(line, "the cache");
    CaseResult result = read_case_result(json);
    result.charged_ms = json["charged_ms"].number(0, HUGE_VAL);
    if (const auto points = json.find("points")) {
        result.points = {points->number(-HUGE_VAL, HUGE_VAL),
                         static_cast<Points::Unit>(json["unit"].integer(0, 1))};
    }
    result.is_reused = true;
    return result;
}

/// A result's evidence is added to later, so each case needs its own.
JudgedCase with_own_evidence(JudgedCase judged) {
    std::shared_ptr<Evidence>& evidence = judged.result.evidence;
    if (evidence) evidence = std::make_shared<Evidence>(*evidence);
    return judged;
}

}  // namespace

ResultStore::ResultStore(const PreparedProblem& prepared, const Submission& submission)
    : prepared_(prepared),
      submission_(submission),
      key_(Key()
               .add_each("results", prepared.problem().name, submission.program.value().run_key(),
                         prepared.revision().machine, submission.ref.time_factor)
               .hex()) {}

JudgedCase ResultStore::result_of(std::size_t test, const std::function<JudgedCase()>& run) {
    const std::string& job = prepared_.revision().jobs[test];
    std::optional<Turns::Turn> turn;
    if (prepared_.revision().repeated.contains(job)) turn.emplace(turns_, job);
    if (std::optional<JudgedCase> known = recall(test)) return std::move(*known);
    JudgedCase judged = run();
    note(job, judged);
    return judged;
}

std::optional<JudgedCase> ResultStore::recall(std::size_t test) {
    const std::string& job = prepared_.revision().jobs[test];
    const auto named = [&](JudgedCase judged) {
        static_cast<CaseSummary&>(judged.result) = prepared_.summary().cases[test];
        return judged;
    };
    std::unique_lock lock(mutex_);
    if (shared_.contains(job)) return named(with_own_evidence(shared_.at(job)));
    if (prepared_.past_results() != PastResults::are_reused) return std::nullopt;
    if (!earlier_) earlier_ = load();
    lock.unlock();

    const auto line = earlier_->find(job);
    if (line == earlier_->end()) return std::nullopt;
    JudgedCase judged = named({read_line(line->second), ""});
    if (!may_be_expected(submission_.ref.expectation, judged.result)) return std::nullopt;
    return judged;
}

void ResultStore::note(const std::string& job, const JudgedCase& judged) {
    const bool is_kept = prepared_.past_results() != PastResults::are_ignored;
    std::string line =
        is_kept && judged.result.verdict != Verdict::JE ? as_line(judged.result) : "";
    const std::lock_guard lock(mutex_);
    if (prepared_.revision().repeated.contains(job)) shared_[job] = with_own_evidence(judged);
    if (is_kept)
        (judged.result.verdict == Verdict::AC ? passes_ : failures_)[job] = std::move(line);
}

ResultStore::Lines ResultStore::load() const {
    Lines lines;
    const std::string text = prepared_.machine().cache().load(key_).value_or("");
    for (const std::string_view line : split_lines(text))
        lines.emplace(line.substr(0, line.find('{')), line.substr(line.find('{')));
    return lines;
}

void ResultStore::save() {
    if (passes_.empty() && failures_.empty()) return;
    Lines earlier = load();
    Lines lines = std::move(passes_);
    for (auto& [job, line] : failures_) {
        earlier.erase(job);
        lines.erase(job);  // another case with the same bytes may have passed
        if (submission_.result.as_expected && !line.empty()) lines.emplace(job, std::move(line));
    }
    for (const std::string& job : prepared_.revision().jobs) lines.insert(earlier.extract(job));
    const std::size_t room = kept_for_each_case * prepared_.problem().cases.size();
    while (!earlier.empty() && lines.size() < room) lines.insert(earlier.extract(earlier.begin()));

    std::string text;
    for (const auto& [job, line] : lines) text += job + line + "\n";
    prepared_.machine().cache().store(key_, text);
}

}  // namespace judge
