#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE };
using Verdicts = std::vector<Verdict>;

constexpr std::array<std::string_view, 8> verdict_names = {"AC",  "WA", "TLE", "MLE",
                                                           "OLE", "RE", "CE",  "JE"};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names.at(static_cast<std::size_t>(verdict));
}

/// A demand on the verdicts of the cases that a glob covers.
struct Rule {
    std::string cases = "*";
    Verdicts permitted = {};        ///< every case gets one of these; empty permits all
    Verdicts required = {};         ///< some case gets one of these; empty requires nothing
    std::string message = {};       ///< some case's message holds this
    bool ends_at_required = false;  ///< no case after a required verdict is forbidden
};

/// A demand on the score of each group that a glob names, or with none on the whole score.
struct ScoreRule {
    std::string groups;
    double lowest = 0;
    double highest = 0;
};

/// What a solution must get.
struct Expectation {
    Verdicts verdicts = {Verdict::AC};  ///< at its first failing case
    std::vector<Rule> rules = {};       ///< if any, these decide instead
    std::vector<ScoreRule> scores = {};

    /// In a scored problem: what a score below the best one means for it.
    enum class LostPoints {
        are_ignored,
        are_required,  ///< it must also get some points, or the graders' acceptance
        are_failure,   ///< which will do in place of `verdicts`
    };
    LostPoints lost_points = LostPoints::are_ignored;

    bool is_accepted() const { return verdicts == Verdicts{Verdict::AC}; }
    bool is_partial() const { return lost_points == LostPoints::are_required; }

    /// Whether it is a real attempt, and not one that is kept to be caught.
    bool is_ranked() const {
        const auto has_points = [](const ScoreRule& rule) { return rule.lowest > 0; };
        return is_accepted() || is_partial() || std::ranges::any_of(scores, has_points);
    }

    /// That of a solution that is meant to get a part of the score.
    static Expectation partial() {
        using enum Verdict;
        return {.verdicts = {AC, WA, TLE, MLE, OLE, RE}, .lost_points = LostPoints::are_required};
    }
};

}  // namespace judge
