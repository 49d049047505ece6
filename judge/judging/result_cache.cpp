#include "judging/result_cache.hpp"

#include <nlohmann/json.hpp>

#include "judging/conclusion.hpp"
#include "judging/result_json.hpp"

namespace judge {

ResultCache::ResultCache(const PreparedProblem& prepared) : cache_(prepared.machine().cache()) {
    const Limits& limits = prepared.limits();
    Key key;
    key.add("judge", file_identity("/proc/self/exe")).add("rules", prepared.summary().rules_hash);
    key.add("isolation", name_of(prepared.machine().isolation()));
    key.add("limits", fmt::format("{} {} {} {}", limits.cpu_s, limits.wall_s, limits.memory_mib,
                                  limits.output_mib));
    for (const CaseSummary& test : prepared.summary().cases) {
        key.add("case", test.id).add("data", test.hash);
    }
    problem_key_ = key.hex();
}

std::string ResultCache::key_of(const Submission& submission) const {
    return Key().add("problem", problem_key_).add("program", submission.program->key).hex();
}

void ResultCache::remember(const Submission& submission) const {
    const SubmissionResult& result = submission.result;
    if (result.cases.empty()) return;
    if (contains(Verdicts{Verdict::TLE, Verdict::RE, Verdict::JE}, result.verdict)) return;
    const CaseResult* failing = result.failing_case();
    const CaseResult& telling =
        failing ? *failing : *std::ranges::max_element(result.cases, {}, &CaseResult::cpu_ms);
    cache_.store(key_of(submission), as_json(telling).dump());
}

bool ResultCache::recall(Submission& submission) const {
    SubmissionResult& result = submission.result;
    if (!result.expectation.rules.empty()) return false;  // they speak of every case
    const auto stored = cache_.load(key_of(submission));
    if (!stored) return false;
    result.cases = {read_case_result(JsonValue::parse(*stored, "the cache"))};
    conclude(result, Coverage::whole);
    return true;
}

}  // namespace judge
