#include "results/conclusion.hpp"

#include <numeric>

#include <span>
#include "support/pattern.hpp"

namespace judge {
namespace {

/// What a rule asks of some case and gets from none; empty if it is met.
std::string unmet_demand(const Rule& rule, std::span<const CaseResult> cases) {
    bool has_verdict = rule.required.empty();
    bool has_message = rule.message.empty();
    for (const CaseResult& test : cases) {
        if (!glob_covers(rule.cases, test.id)) continue;
        has_verdict |= contains(rule.required, test.verdict);
        has_message |=
            (test.earlier_message + test.message).find(rule.message) != std::string::npos;
    }
    const std::string where = rule.cases == "*" ? "" : " in " + rule.cases;
    if (!has_verdict) return fmt::format("no case{} got {}", where, verdicts_text(rule.required));
    if (!has_message) return fmt::format("no case{} gave the message \"{}\"", where, rule.message);
    return "";
}

bool permits_all(const Rule& rule) {
    using enum Verdict;
    const auto is_permitted = [&](Verdict verdict) { return contains(rule.permitted, verdict); };
    return rule.permitted.empty() ||
           std::ranges::all_of(Verdicts{AC, WA, TLE, MLE, OLE, RE}, is_permitted);
}

std::string unmet_demand(const ScoreRule& rule, const Scorecard& card) {
    const auto complaint = [&](std::optional<double> score, const std::string& where) {
        if (!score || !(is_below(*score, rule.lowest) || is_below(rule.highest, *score)))
            return std::string();
        return fmt::format("scored {}{}, but must score {}{}", score_text(*score), where,
                           score_text(rule.lowest),
                           rule.lowest == rule.highest ? "" : " to " + score_text(rule.highest));
    };
    if (rule.groups.empty()) return complaint(card.score, "");
    for (const GroupScore& group : card.groups) {
        if (!glob_names(rule.groups, group.id)) continue;
        if (std::string unmet = complaint(group.score, " in " + group.id); !unmet.empty())
            return unmet;
    }
    return "";
}

/// What is demanded of the score and was not got; empty if all is met.
std::string unmet_demand(const Expectation& expectation, const Scorecard& card) {
    for (const ScoreRule& rule : expectation.scores) {
        if (std::string unmet = unmet_demand(rule, card); !unmet.empty()) return unmet;
    }
    if (!expectation.is_partial() || !card.score) return "";
    if (card.best_score && !card.has_lost_points())
        return "got the full score, but must get a part";
    const bool has_points = card.objective == Objective::most_points && *card.score > 0;
    if (has_points && card.is_void()) return "the graders reject it, so its points do not count";
    return has_points || card.is_graded_accepted ? "" : "got no points, but must get some";
}

void conclude_on_score(SubmissionResult& result, const Scorecard& card) {
    const Expectation& expectation = result.expectation;
    const bool may_have_lost = card.has_lost_points() || (!card.best_score && card.score > 0);
    if (result.verdict == Verdict::AC && may_have_lost &&
        expectation.lost_points == Expectation::LostPoints::are_failure) {
        result.as_expected = true;
        result.message.clear();
    }
    if (!result.as_expected) return;
    if (std::string unmet = unmet_demand(expectation, card); !unmet.empty()) {
        result.as_expected = false;
        result.message = std::move(unmet);
    }
}

}  // namespace

std::vector<std::size_t> judging_order(const ProblemSummary& problem) {
    std::vector<std::size_t> order(problem.cases.size());
    std::iota(order.begin(), order.end(), 0);
    const std::string& first = problem.judged_first;
    const std::string group = first.ends_with('/') ? first : first + "/";
    std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        const std::string& id = problem.cases[index].id;
        return id == first || id.starts_with(group);
    });
    return order;
}

bool settles(const Expectation& expectation, const CaseResult& test) {
    const auto is_broken = [&](const Rule& rule) { return forbids(rule, test); };
    const auto is_met_for_good = [&](const Rule& rule) {
        return unmet_demand(rule, {&test, 1}).empty() &&
               (rule.ends_at_required || permits_all(rule));
    };
    if (test.verdict == Verdict::JE || std::ranges::any_of(expectation.rules, is_broken))
        return true;
    // AC says that every case was passed, so a pass never ends the judging.
    return test.verdict != Verdict::AC && std::ranges::all_of(expectation.rules, is_met_for_good);
}

bool stops_judging(const SubmissionResult& result, const CaseResult& test) {
    return !result.on_every_case && !result.scorecard && settles(result.expectation, test);
}

void blame_the_problem(SubmissionResult& result, const JudgeError& fault) {
    const std::string_view text = fault.what();
    result.verdict = Verdict::JE;
    result.as_expected = false;
    result.message = first_line(text);
    result.details = trim(text.substr(first_line(text).size()));
    result.advice = fault.advice();
}

void conclude(SubmissionResult& result, Coverage coverage) {
    const CaseResult* failing = result.failing_case();
    const Verdict verdict = failing ? failing->verdict : Verdict::AC;
    const Expectation& expectation = result.expectation;
    result.verdict = verdict;
    result.message = failing ? failing->id + ": " + failing->message : "";
    result.advice = failing ? failing->advice : Advice::none;

    // A case that was left out may have ended the rule before the forbidden one.
    const bool may_have_ended = coverage == Coverage::part &&
                                std::ranges::any_of(expectation.rules, &Rule::ends_at_required);
    if (verdict == Verdict::JE || (result.forbidden_case() && !may_have_ended)) {
        result.as_expected = false;
    } else if (!expectation.rules.empty()) {
        result.as_expected = true;
        for (const Rule& rule : expectation.rules) {
            const std::string unmet = unmet_demand(rule, result.cases);
            if (unmet.empty() || coverage == Coverage::part) continue;
            result.as_expected = false;
            result.message = unmet;
        }
    } else {
        const bool is_undecided = coverage == Coverage::part && !expectation.is_accepted();
        result.as_expected = contains(expectation.verdicts, verdict) || is_undecided;
        if (!result.as_expected && !failing) {
            result.message =
                "passed every case, but must get " + verdicts_text(expectation.verdicts);
        }
    }
    if (result.scorecard) conclude_on_score(result, *result.scorecard);
}

}  // namespace judge
