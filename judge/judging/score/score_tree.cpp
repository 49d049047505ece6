#include "judging/score/score_tree.hpp"

#include <numeric>
#include <unordered_map>

namespace judge {
namespace {

using CheckerPoints = Grading::CheckerPoints;

double total_of(const std::vector<double>& scores, Grading::Total total) {
    if (scores.empty()) return 0;
    if (total == Grading::Total::least) return std::ranges::min(scores);
    if (total == Grading::Total::most) return std::ranges::max(scores);
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    return total == Grading::Total::sum ? sum : sum / static_cast<double>(scores.size());
}

Verdict ruling_on(const Verdicts& verdicts, const Grading& grading) {
    using enum Verdict;
    if (grading.ruling == Grading::Ruling::always_accepted) return AC;
    if (grading.accepts_if_any && contains(verdicts, AC)) return AC;
    static const Verdicts worst_first = {RE, MLE, TLE, OLE, WA};
    const bool seeks_worst = grading.ruling == Grading::Ruling::worst_failure;
    for (const Verdict verdict : seeks_worst ? worst_first : verdicts) {
        if (verdict != AC && contains(verdicts, verdict)) return verdict;
    }
    return AC;
}

/// Whether one failed member is sure to fail the group.
bool fails_with_any_member(const Grading& grading) {
    return !grading.grader_args && !grading.accepts_if_any &&
           grading.ruling != Grading::Ruling::always_accepted;
}

/// What is wrong with the points that an accepted case was given; empty if nothing is.
std::string fault_of(const std::optional<Points>& points, double worth, CheckerPoints rule) {
    if (!points) return rule == CheckerPoints::required ? "no score, and this case needs one" : "";
    if (rule == CheckerPoints::forbidden) return "a score in a group that is only passed or failed";
    const std::string amount = score_text(points->amount);
    if (points->unit == Points::Unit::share_of_case) {
        if (rule == CheckerPoints::required) return "a share, but this case has no full score";
        return points->amount >= 0 && !is_below(1, points->amount)
                   ? ""
                   : fmt::format("the share {}, which is not from 0 to 1", amount);
    }
    if (rule != CheckerPoints::up_to_accept_score) return "";
    return points->amount >= 0 && !is_below(worth, points->amount)
               ? ""
               : fmt::format("the score {}, but this case is worth 0 to {}", amount,
                             score_text(worth));
}

}  // namespace

/// One submission's way through the tree.
class ScoreTree::Adder {
public:
    Adder(const ScoreTree& tree, const std::vector<const CaseResult*>& results,
          const Grader& grader)
        : tree_(tree),
          results_(results),
          grader_(grader),
          outcomes_(tree.nodes_.size()),
          is_needed_(results.size()) {}

    Sum add_up() && {
        const Outcome& whole = outcome_of(0);
        Scorecard card = tree_.blank_card();
        if (whole.is_known) {
            card.score = whole.grade.score;
            card.is_graded_accepted = whole.grade.verdict == Verdict::AC;
            if (is_below(card.max_score.value_or(HUGE_VAL), *card.score)) card.max_score.reset();
        }
        for (std::size_t group = 1; group < outcomes_.size(); ++group) {
            if (!tree_.nodes_[group].members.empty()) card.groups.push_back(row_of(group));
        }
        return {std::move(card), std::move(is_needed_)};
    }

private:
    struct Outcome {
        Grade grade = {};
        bool is_known = true;  ///< if not, some case that counts was not judged
        std::optional<Verdict> first_failure = {};
        bool was_judged = false;
        std::optional<std::size_t> failed_need = {};

        bool has_failed() const { return is_known && grade.verdict != Verdict::AC; }
    };

    GroupScore row_of(std::size_t group) const {
        GroupScore row{.id = tree_.problem_.groups[group].id,
                       .max_score = tree_.nodes_[group].max_score};
        const std::optional<Outcome>& outcome = outcomes_[group];
        if (!outcome) return row;
        if (outcome->is_known) row.score = outcome->grade.score;
        if (row.score && is_below(row.max_score.value_or(HUGE_VAL), *row.score))
            row.max_score.reset();
        if (outcome->was_judged) row.verdict = outcome->first_failure.value_or(Verdict::AC);
        if (outcome->failed_need) row.failed_need = tree_.problem_.groups[*outcome->failed_need].id;
        return row;
    }

    Outcome outcome_of_case(std::size_t index) {
        Outcome worst = outcome_of_listing(index);
        const auto [first, last] = tree_.repeats_.equal_range(index);
        for (auto repeat = first; repeat != last; ++repeat) {
            const Outcome other = outcome_of_listing(repeat->second);
            const bool is_known = worst.is_known && other.is_known;
            const bool is_lower =
                is_worse(other.grade.score, worst.grade.score, tree_.problem_.objective);
            if (!worst.first_failure && (other.first_failure || is_lower)) worst = other;
            worst.is_known = is_known;
        }
        return worst;
    }

    Outcome outcome_of_listing(std::size_t index) {
        is_needed_[index] = true;
        const CaseResult* result = results_[index];
        if (!result) return {.is_known = false};
        Outcome outcome{{result->verdict, result->score.value_or(0)},
                        result->verdict != Verdict::JE};
        outcome.was_judged = true;
        if (result->verdict != Verdict::AC) outcome.first_failure = result->verdict;
        return outcome;
    }

    const Outcome& outcome_of(std::size_t group) {
        if (!outcomes_[group]) outcomes_[group] = judge_group(group);
        return *outcomes_[group];
    }

    Outcome judge_group(std::size_t group) {
        const Grading& grading = tree_.grading_of(group);
        Outcome outcome{.is_known = !tree_.nodes_[group].lacks_cases};
        for (const std::size_t need : grading.needs) {
            const Outcome& needed = outcome_of(need);
            if (needed.first_failure || needed.failed_need)
                return {.grade = {Verdict::WA, 0}, .failed_need = need};
            outcome.is_known &= needed.is_known;
        }

        std::vector<Grade> grades;
        bool has_checker_points = false;
        for (const auto& [is_group, index] : tree_.nodes_[group].members) {
            const Outcome member = is_group ? outcome_of(index) : outcome_of_case(index);
            outcome.was_judged |= member.was_judged;
            if (!is_group || tree_.grading_of(index).counts) {
                grades.push_back(member.grade);
                outcome.is_known &= member.is_known;
                if (!outcome.first_failure) outcome.first_failure = member.first_failure;
                has_checker_points |= !is_group && results_[index] && results_[index]->points;
            }
            const bool is_rejected = member.has_failed() || member.grade.verdict == Verdict::JE ||
                                     (member.first_failure && is_group &&
                                      fails_with_any_member(tree_.grading_of(index)));
            if (!grading.stops_at_failure || !is_rejected) continue;
            if (grades.empty()) outcome.grade.verdict = member.grade.verdict;
            break;
        }
        if (!outcome.is_known || grades.empty()) return outcome;
        outcome.grade = combined(grades, grading, has_checker_points);
        check_range(group, outcome.grade);
        return outcome;
    }

    Grade combined(const std::vector<Grade>& grades, const Grading& grading,
                   bool has_checker_points) const {
        if (grading.grader_args) return grader_(*grading.grader_args, grades);
        const auto verdict_of = [](const Grade& grade) { return grade.verdict; };
        const Verdict verdict = ruling_on(converted(grades, verdict_of), grading);
        if (grading.pays_once && !has_checker_points)
            return {verdict, verdict == Verdict::AC ? grading.accept_score : 0};
        const auto score_of = [](const Grade& grade) { return grade.score; };
        return {verdict, total_of(converted(grades, score_of), grading.total)};
    }

    void check_range(std::size_t group, const Grade& grade) const {
        const Grading& grading = tree_.grading_of(group);
        const bool is_low = grade.verdict == Verdict::AC && is_below(grade.score, grading.lowest);
        if (!is_low && !is_below(grading.highest, grade.score)) return;
        const std::string& id = tree_.problem_.groups[group].id;
        throw JuryError("{} has the score {}, but the problem allows {} {}",
                        id.empty() ? "the solution" : "the group " + id, score_text(grade.score),
                        is_low ? "at least" : "at most",
                        score_text(is_low ? grading.lowest : grading.highest));
    }

    const ScoreTree& tree_;
    const std::vector<const CaseResult*>& results_;
    const Grader& grader_;
    std::vector<std::optional<Outcome>> outcomes_;  ///< by group
    std::vector<bool> is_needed_;
};

ScoreTree::ScoreTree(const Problem& problem, std::vector<const Case*> cases)
    : problem_(problem), cases_(std::move(cases)), nodes_(problem.groups.size()) {
    std::unordered_map<const Case*, std::size_t> selected;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        const auto [first, is_new] = selected.emplace(cases_[index], index);
        first_listing_.push_back(first->second);
        if (is_new) {
            add_member(cases_[index]->group, {false, index});
        } else {
            repeats_.emplace(first->second, index);
        }
    }
    for (const Case& test : problem.cases) {
        if (selected.contains(&test)) continue;
        for (std::optional group = test.group; group; group = problem.groups[*group].parent) {
            nodes_[*group].lacks_cases = true;
            if (!grading_of(*group).counts) break;
        }
    }
    for (std::size_t group = 0; group < nodes_.size(); ++group) {
        for (const std::size_t need : grading_of(group).needs)
            nodes_[need].dependents.push_back(group);
    }
    find_max_scores();
}

void ScoreTree::add_member(std::size_t group, Member member) {
    const std::optional<std::size_t> parent = problem_.groups[group].parent;
    if (nodes_[group].members.empty() && parent) add_member(*parent, {true, group});
    nodes_[group].members.push_back(member);
    if (member.is_group) return;
    for (std::optional above = group; above; above = problem_.groups[*above].parent)
        nodes_[*above].end = member.index + 1;
}

void ScoreTree::find_max_scores() {
    std::vector<std::vector<double>> bests(nodes_.size());
    for (const Case& test : problem_.cases) {
        const Grading& grading = grading_of(test.group);
        const bool is_open = grading.checker_points == CheckerPoints::required;
        bests[test.group].push_back(is_open ? HUGE_VAL
                                            : test.points.value_or(grading.accept_score));
    }
    for (std::size_t group = nodes_.size(); group-- > 0;) {  // each is after the one above it
        const Grading& grading = grading_of(group);
        if (bests[group].empty()) continue;
        const double best = grading.max_score.value_or(
            std::min(grading.highest, grading.grader_args ? HUGE_VAL
                                      : grading.pays_once ? grading.accept_score
                                                          : total_of(bests[group], grading.total)));
        if (std::isfinite(best)) nodes_[group].max_score = best;
        const std::optional<std::size_t> parent = problem_.groups[group].parent;
        if (parent && grading.counts) bests[*parent].push_back(best);
    }
}

Scorecard ScoreTree::blank_card() const {
    Scorecard card{.max_score = nodes_[0].max_score, .objective = problem_.objective};
    card.needs_acceptance = grading_of(0).needs_acceptance;
    const double lowest = grading_of(0).lowest;
    if (problem_.objective == Objective::most_points) {
        card.best_score = card.max_score;
    } else if (std::isfinite(lowest)) {
        card.best_score = lowest;
    }
    return card;
}

Scorecard ScoreTree::full_card() const {
    return add_up(std::vector<const CaseResult*>(cases_.size()), {}).card;
}

void ScoreTree::award(std::size_t index, CaseResult& result) const {
    const Case& test = *cases_[index];
    const Grading& grading = grading_of(test.group);
    if (result.verdict == Verdict::JE) return;
    if (result.verdict != Verdict::AC) {
        result.score = grading.reject_score;
        return;
    }
    if (grading.checker_points == CheckerPoints::ignored) result.points.reset();
    const double worth = test.points.value_or(grading.accept_score);
    const std::optional<Points>& points = result.points;
    if (const std::string fault = fault_of(points, worth, grading.checker_points); !fault.empty()) {
        result.verdict = Verdict::JE;
        result.message = "the checker gives " + fault;
    } else if (points) {
        result.score = points->amount * (points->unit == Points::Unit::points ? 1 : worth);
    } else {
        result.score = worth;
    }
}

ScoreTree::Sum ScoreTree::add_up(const std::vector<const CaseResult*>& results,
                                 const Grader& grader) const {
    return Adder(*this, results, grader).add_up();
}

void ScoreTree::Spared::note_failure(std::size_t index) {
    index = tree_->first_listing_[index];
    const std::vector<Group>& groups = tree_->problem_.groups;
    bool has_failed_member = true;
    bool holds_failure = true;
    std::size_t end_of_member = index + 1;
    for (std::optional group = tree_->cases_[index]->group; group; group = groups[*group].parent) {
        const Grading& grading = tree_->grading_of(*group);
        if (has_failed_member && grading.stops_at_failure) spare(*group, end_of_member);
        if (holds_failure) spare_dependents(*group);
        has_failed_member &= holds_failure && fails_with_any_member(grading);
        holds_failure &= grading.counts;
        end_of_member = tree_->nodes_[*group].end;
    }
}

void ScoreTree::Spared::spare(std::size_t group, std::size_t from_index) {
    std::size_t& from = spared_from_.try_emplace(group, from_index).first->second;
    from = std::min(from, from_index);
}

void ScoreTree::Spared::spare_dependents(std::size_t group) {
    for (const std::size_t dependent : tree_->nodes_[group].dependents) {
        const auto known = spared_from_.find(dependent);
        if (known != spared_from_.end() && known->second == 0) continue;
        spare(dependent, 0);
        spare_dependents(dependent);
    }
}

bool ScoreTree::Spared::has(std::size_t index) const {
    index = tree_->first_listing_[index];
    const std::vector<Group>& groups = tree_->problem_.groups;
    for (std::optional group = tree_->cases_[index]->group; group; group = groups[*group].parent) {
        const auto from = spared_from_.find(*group);
        if (from != spared_from_.end() && from->second <= index) return true;
    }
    return false;
}

}  // namespace judge
