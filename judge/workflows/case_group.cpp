#include "workflows/case_group.hpp"

#include <set>

#include "judging/score/score_tree.hpp"
#include "problem/regression.hpp"

namespace judge {
namespace {

/// The groups at the top that have points, the most first.
std::vector<std::size_t> groups_by_points(const Problem& problem) {
    std::map<std::string, double> points;
    const Scorecard card = ScoreTree(problem, problem.select_cases()).full_card();
    for (const GroupScore& group : card.groups) points[group.id] = group.max_score.value_or(0);
    std::vector<std::size_t> groups;
    for (std::size_t index = 0; index < problem.groups.size(); ++index) {
        const Group& group = problem.groups[index];
        if (group.parent == 0 && points[group.id] > 0) groups.push_back(index);
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [&](std::size_t index) { return points[problem.groups[index].id]; });
    return groups;
}

/// Directly, or by way of others.
std::set<std::size_t> needed_by(std::vector<std::size_t> groups, const Problem& problem) {
    std::set<std::size_t> needed;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (const std::size_t need : problem.groups[groups[i]].grading->needs) {
            if (needed.insert(need).second) groups.push_back(need);
        }
    }
    return needed;
}

}  // namespace

bool needs_other_group(const Problem& problem) {
    if (!problem.is_scored()) return false;
    std::vector<std::size_t> counting = groups_by_points(problem);
    std::ranges::copy(needed_by(counting, problem), std::back_inserter(counting));
    return std::ranges::none_of(
        counting, [&](std::size_t index) { return problem.groups[index].id == regression_group; });
}

const Group* group_to_join(const Problem& problem,
                           const std::function<bool(const Group&)>& accepts) {
    std::vector<std::size_t> groups = groups_by_points(problem);
    std::erase_if(groups, [&](std::size_t index) { return !accepts(problem.groups[index]); });
    const std::set<std::size_t> needed = needed_by(groups, problem);
    std::erase_if(groups, [&](std::size_t index) { return needed.contains(index); });
    return groups.empty() ? nullptr : &problem.groups[groups.front()];
}

}  // namespace judge
