#include "judging/result_cache.hpp"

#include <sstream>

#include "support/files.hpp"
#include "support/hash.hpp"

namespace judge {

ResultCache::ResultCache(const Cache& cache, const ProblemSummary& problem, Isolation isolation)
    : cache_(cache) {
    const Limits& limits = problem.limits;
    Key key;
    key.add("judge", file_identity("/proc/self/exe")).add("rules", problem.rules_hash);
    key.add("isolation", name_of(isolation));
    key.add("limits", fmt::format("{} {} {} {}", limits.cpu_s, limits.wall_s, limits.memory_mib,
                                  limits.output_mib));
    for (const CaseSummary& test : problem.cases) key.add("case", test.id).add("data", test.hash);
    problem_key_ = key.hex();
}

std::string ResultCache::key_of(const Entrant& entrant) const {
    return Key().add("problem", problem_key_).add("program", entrant.program->key).hex();
}

void ResultCache::remember(const Entrant& entrant) const {
    const SubmissionResult& result = entrant.result;
    if (contains(Verdicts{Verdict::TLE, Verdict::RE, Verdict::JE}, result.verdict)) return;
    const CaseResult* failing = result.failing_case();
    const CaseResult& telling =
        failing
            ? *failing
            : *std::max_element(result.cases.begin(), result.cases.end(),
                                [](const auto& a, const auto& b) { return a.cpu_ms < b.cpu_ms; });
    cache_.store(
        key_of(entrant),
        fmt::format("{} {} {} {}\n{}\n{}", static_cast<int>(telling.verdict), telling.cpu_ms,
                    telling.memory_kib, telling.seed, telling.id, telling.message));
}

bool ResultCache::recall(Entrant& entrant) const {
    const auto stored = cache_.load(key_of(entrant));
    if (!stored || !entrant.result.expectation.rules.empty()) return false;
    std::istringstream fields(*stored);
    CaseResult telling;
    int verdict = 0;
    (fields >> verdict >> telling.cpu_ms >> telling.memory_kib >> telling.seed).ignore();
    std::getline(fields, telling.id);
    std::getline(fields, telling.message, '\0');
    telling.verdict = static_cast<Verdict>(verdict);
    entrant.result.cases = {std::move(telling)};
    conclude(entrant.result, Coverage::whole);
    return true;
}

}  // namespace judge
