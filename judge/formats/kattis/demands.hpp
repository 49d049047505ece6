#pragma once

#include "formats/kattis/package.hpp"

// What each version of the format demands of a submission, by its folder and in submissions.yaml.
namespace judge::kattis {

struct Demand {
    Rule rule = {};
    std::optional<bool> bounds_time_limit = {};
    std::optional<ScoreRule> score = {};
    bool is_partial = false;
    Verdicts first_failure = {};  ///< if any, its verdict must be one of these

    bool is_lower_bound() const {
        return bounds_time_limit.value_or(!rule.permitted.empty() &&
                                          !contains(rule.permitted, Verdict::TLE));
    }
};

using Demands = std::map<std::string, Demand>;

/// By folder.
Demands default_demands(const Package& package);

/// The demand with whatever this entry of submissions.yaml overrides.
Demand read_demand(const JsonValue& entry, Demand demand);

/// What DOMjudge's marks in a source demand. The verdicts count only if no folder has a rule.
std::vector<Demand> marked_demands(const Package& package, const fs::path& submission,
                                   bool has_rule);

Expectation expectation_of(const std::vector<Demand>& demands);

}  // namespace judge::kattis
