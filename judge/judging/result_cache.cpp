#include "judging/result_cache.hpp"

#include <nlohmann/json.hpp>

#include "results/conclusion.hpp"
#include "results/result_json.hpp"

namespace judge {

Key key_of_conditions(const PreparedProblem& prepared) {
    const Limits& limits = prepared.limits();
    return Key()
        .add("judge", file_identity("/proc/self/exe"))
        .add("isolation", name_of(prepared.machine().isolation()))
        .add("limits", fmt::format("{} {} {} {}", limits.cpu_s, limits.wall_s, limits.memory_mib,
                                   limits.output_mib));
}

ResultCache::ResultCache(const PreparedProblem& prepared) : cache_(prepared.machine().cache()) {
    Key key = key_of_conditions(prepared).add("rules", prepared.summary().rules_hash);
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
    const auto may_not_repeat = [](const CaseResult& test) {
        return contains(Verdicts{Verdict::TLE, Verdict::RE, Verdict::JE}, test.verdict);
    };
    if (result.scorecard) {
        if (std::ranges::none_of(result.cases, may_not_repeat))
            cache_.store(key_of(submission), as_json(result).dump());
        return;
    }
    const CaseResult* failing = result.failing_case();
    if (failing && may_not_repeat(*failing)) return;
    const CaseResult& telling =
        failing ? *failing : *std::ranges::max_element(result.cases, {}, &CaseResult::cpu_ms);
    cache_.store(key_of(submission), as_json(telling).dump());
}

bool ResultCache::recall(Submission& submission) const {
    SubmissionResult& result = submission.result;
    if (!result.expectation.rules.empty()) return false;  // they speak of every case
    const auto stored = cache_.load(key_of(submission));
    if (!stored) return false;
    const JsonValue json = JsonValue::parse(*stored, "the cache");
    if (result.scorecard) {
        SubmissionResult whole = read_submission_result(json);
        result.cases = std::move(whole.cases);
        result.scorecard = std::move(whole.scorecard);
    } else {
        result.cases = {read_case_result(json)};
    }
    conclude(result, Coverage::whole);
    return true;
}

}  // namespace judge
