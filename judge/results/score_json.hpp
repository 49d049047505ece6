#pragma once

#include "results/result_json.hpp"

// The fields of a result's JSON that speak of scores.
namespace judge {

/// To six decimals. A whole score is an integer, and none is null.
Json score_as_json(std::optional<double> score);

/// `score`, `max_score` and `groups`, and for a scored problem what they are held to.
Json scores_as_json(const SubmissionResult& result);

std::optional<double> read_score(const JsonValue& entry, std::string_view key);
void read_scores(const JsonValue& entry, SubmissionResult& result);

}  // namespace judge
