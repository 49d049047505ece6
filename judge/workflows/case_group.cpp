#include "workflows/case_group.hpp"

#include <set>

#include "judging/score/score_tree.hpp"
#include "problem/regression.hpp"

namespace judge {
namespace {

/// The usual group if it holds groups alone, and otherwise the root.
std::size_t parent_of_subtasks(const Problem& problem) {
    const std::size_t usual =
        std::ranges::find(problem.groups, problem.shelf.value().usual_group, &Group::id) -
        problem.groups.begin();
    const bool has_groups = std::ranges::count(problem.groups, usual, &Group::parent) > 0;
    const bool has_cases = std::ranges::count(problem.cases, usual, &Case::group) > 0;
    return has_groups && !has_cases && problem.shelf->usual_group != regression_group ? usual : 0;
}

/// The subtasks that have points, the most first.
std::vector<std::size_t> groups_by_points(const Problem& problem) {
    std::map<std::string, double> points;
    const Scorecard card = ScoreTree(problem, problem.select_cases()).full_card();
    for (const GroupScore& group : card.groups)
        points[group.id] = group.max_score.value_or(HUGE_VAL);
    std::vector<std::size_t> groups;
    const std::size_t parent = parent_of_subtasks(problem);
    // Among equals the last comes first, since subtasks usually go from the narrow to the general.
    for (std::size_t index = problem.groups.size(); index-- > 0;) {
        const Group& group = problem.groups[index];
        if (group.parent == parent && points[group.id] > 0) groups.push_back(index);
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

const Group& group_named(const Problem& problem, const std::string& name) {
    Strings known;
    std::vector<const Group*> by_last_part;
    for (const Group& group : problem.groups) {
        if (group.id == name) return group;
        if (group.id.ends_with("/" + name)) by_last_part.push_back(&group);
        if (group.parent) known.push_back(group.id);
    }
    if (by_last_part.size() == 1) return *by_last_part[0];
    throw CallError("{} has no group \"{}\"{}", problem.name, name,
                    known.empty() ? "" : "; " + suggest(name, known));
}

bool needs_other_group(const Problem& problem) {
    if (parent_of_subtasks(problem) != 0) return true;
    if (!problem.is_scored()) return false;
    std::vector<std::size_t> counting = groups_by_points(problem);
    std::ranges::copy(needed_by(counting, problem), std::back_inserter(counting));
    return std::ranges::none_of(counting, [&](std::size_t index) {
        return problem.groups[index].id == problem.shelf->usual_group;
    });
}

const Group* group_to_join(const Problem& problem,
                           const std::function<bool(const Group&)>& accepts) {
    if (!problem.is_scored()) {
        const std::size_t parent = parent_of_subtasks(problem);
        const auto last = std::find_if(
            problem.groups.rbegin(), problem.groups.rend(),
            [&](const Group& group) { return group.parent == parent && accepts(group); });
        return last == problem.groups.rend() ? nullptr : &*last;
    }
    std::vector<std::size_t> groups = groups_by_points(problem);
    std::erase_if(groups, [&](std::size_t index) { return !accepts(problem.groups[index]); });
    const std::set<std::size_t> needed = needed_by(groups, problem);
    std::erase_if(groups, [&](std::size_t index) { return needed.contains(index); });
    return groups.empty() ? nullptr : &problem.groups[groups.front()];
}

}  // namespace judge
