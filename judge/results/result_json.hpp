#pragma once

#include <nlohmann/json.hpp>

#include "results/result.hpp"
#include "support/encoding.hpp"
#include "support/json.hpp"

// Results as JSON and back: the one form for reports, pages and the cache. docs/reference.md
// describes it. Fields may be added, and are never changed or removed.
namespace judge {

using Json = nlohmann::ordered_json;

/// Every text in these is `visible`.
Json as_json(const CaseResult& test);
Json as_json(const SubmissionResult& result);
Json as_json(const ProblemSummary& problem);
Json as_json(const RefusedProblem& problem);

/// The fields that say which submission a result or an attempt is, and how long.
template <typename Result>
Json identity_as_json(const Result& result) {
    return {{"problem", visible(result.problem)},
            {"solution", visible(result.solution)},
            {"language", visible(result.language)},
            {"style", visible(result.style)},
            {"bytes", result.bytes},
            {"chars", result.chars}};
}

/// Null if it was not judged.
Json verdict_as_json(std::optional<Verdict> verdict);

/// To six decimals. A whole score is an integer, and none is null.
Json score_as_json(std::optional<double> score);

/// To the microsecond, as all times in JSON are.
double rounded_ms(double milliseconds);

Json seed_as_json(std::uint64_t seed);

// Unknown fields are passed over.
std::size_t read_count(const JsonValue& value);
std::optional<double> read_score(const JsonValue& entry, std::string_view key);
std::uint64_t read_seed(const JsonValue& entry);
Verdict read_verdict(const JsonValue& value);
CaseResult read_case_result(const JsonValue& entry);
SubmissionResult read_submission_result(const JsonValue& entry);
ProblemSummary read_problem_summary(const JsonValue& entry);
RefusedProblem read_refused_problem(const JsonValue& entry);

}  // namespace judge
