#pragma once

#include "formats/kattis/package.hpp"

// What each version of the format demands of a submission, by its folder and in submissions.yaml.
namespace judge::kattis {

struct Demand {
    Rule rule;
    std::optional<bool> bounds_time_limit = {};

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

Expectation expectation_of(const std::vector<Demand>& demands);

}  // namespace judge::kattis
