#include "results/score_json.hpp"

#include <nlohmann/json.hpp>

#include "support/encoding.hpp"

namespace judge {
namespace {

const Strings objective_names = {"max", "min"};
const Strings lost_points_names = {"ignored", "required", "failure"};

Json group_score_as_json(const GroupScore& group) {
    return {{"id", visible(group.id)},
            {"score", score_as_json(group.score)},
            {"max_score", score_as_json(group.max_score)},
            {"verdict", group.verdict ? Json(name_of(*group.verdict)) : Json()},
            {"failed_need", group.failed_need.empty() ? Json() : Json(visible(group.failed_need))}};
}

GroupScore read_group_score(const JsonValue& entry) {
    GroupScore group{entry["id"].text(), read_score(entry, "score"),
                     read_score(entry, "max_score")};
    if (const auto verdict = entry.find("verdict")) group.verdict = read_verdict(*verdict);
    entry.read_into("failed_need", group.failed_need);
    return group;
}

Json score_rule_as_json(const ScoreRule& rule) {
    return {{"groups", visible(rule.groups)},
            {"lowest", score_as_json(rule.lowest)},
            {"highest", score_as_json(rule.highest)}};
}

ScoreRule read_score_rule(const JsonValue& entry) {
    return {entry["groups"].text(), entry["lowest"].number(-HUGE_VAL, HUGE_VAL),
            entry["highest"].number(-HUGE_VAL, HUGE_VAL)};
}

}  // namespace

Json score_as_json(std::optional<double> score) {
    return score ? Json::parse(score_text(*score)) : Json();
}

Json scores_as_json(const SubmissionResult& result) {
    const Scorecard card = result.scorecard.value_or(Scorecard());
    Json fields = {{"score", score_as_json(card.score)},
                   {"max_score", score_as_json(card.max_score)},
                   {"groups", converted(card.groups, group_score_as_json)}};
    if (!result.scorecard) return fields;
    const Expectation& expectation = result.expectation;
    fields["scoring"] = {
        {"objective", objective_names.at(static_cast<std::size_t>(card.objective))},
        {"best_score", score_as_json(card.best_score)},
        {"graded_accepted", card.is_graded_accepted},
        {"lost_points", lost_points_names.at(static_cast<std::size_t>(expectation.lost_points))},
        {"expected", converted(expectation.scores, score_rule_as_json)}};
    return fields;
}

std::optional<double> read_score(const JsonValue& entry, std::string_view key) {
    const auto score = entry.find(key);
    return score ? std::optional(score->number(-HUGE_VAL, HUGE_VAL)) : std::nullopt;
}

void read_scores(const JsonValue& entry, SubmissionResult& result) {
    const auto scoring = entry.find("scoring");
    if (!scoring) return;
    result.scorecard = {read_score(entry, "score"),
                        read_score(entry, "max_score"),
                        static_cast<Objective>((*scoring)["objective"].index_in(objective_names)),
                        read_score(*scoring, "best_score"),
                        (*scoring)["graded_accepted"].flag(),
                        converted(entry.items_of("groups"), read_group_score)};
    result.expectation.scores = converted(scoring->items_of("expected"), read_score_rule);
    result.expectation.lost_points =
        static_cast<Expectation::LostPoints>((*scoring)["lost_points"].index_in(lost_points_names));
}

}  // namespace judge
