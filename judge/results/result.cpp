#include "results/result.hpp"

#include "support/pattern.hpp"

namespace judge {

std::string score_text(double score) {
    std::string text = fmt::format("{:.6f}", score);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string score_text(std::optional<double> score, std::optional<double> max_score) {
    return score ? score_text(*score) + (max_score ? "/" + score_text(*max_score) : "") : "";
}

std::string total_text(const SubmissionResult& result) {
    return result.scorecard ? score_text(result.scorecard->score, result.scorecard->max_score) : "";
}

std::string seed_text(std::uint64_t seed) {
    return seed == secret_seed ? "secret" : std::to_string(seed);
}

std::string verdicts_text(const Verdicts& verdicts) {
    return join(converted(verdicts, [](Verdict one) { return std::string(name_of(one)); }), " or ");
}

std::string verdict_text(const SubmissionResult& result) {
    if (result.verdict) return std::string(name_of(*result.verdict));
    return result.is_refused() ? "refused" : "skipped";
}

bool forbids(const Rule& rule, const CaseResult& test) {
    return !rule.permitted.empty() && !contains(rule.permitted, test.verdict) &&
           glob_covers(rule.cases, test.id);
}

const CaseResult* SubmissionResult::forbidden_case() const {
    for (const CaseResult& test : cases) {
        for (const Rule& rule : expectation.rules) {
            if (rule.ends_at_required && contains(rule.required, test.verdict)) return nullptr;
            if (forbids(rule, test)) return &test;
        }
    }
    return nullptr;
}

const CaseResult* SubmissionResult::failing_case() const {
    const CaseResult* first = forbidden_case();
    for (const CaseResult& test : cases) {
        if (test.verdict == Verdict::JE) return &test;
        if (!first && test.verdict != Verdict::AC) first = &test;
    }
    return first;
}

std::string SubmissionResult::notes_text() const {
    Strings all = notes;
    append(all, jury_notes);
    return join(all, "; ");
}

std::size_t SubmissionResult::cases_passed() const {
    return std::ranges::count(cases, Verdict::AC, &CaseResult::verdict);
}

double SubmissionResult::slowest_ms() const {
    double slowest = 0;
    for (const CaseResult& test : cases) slowest = std::max(slowest, test.time_ms);
    return slowest;
}

std::size_t SubmissionResult::peak_memory_kib() const {
    std::size_t peak = 0;
    for (const CaseResult& test : cases) peak = std::max(peak, test.memory_kib);
    return peak;
}

}  // namespace judge
