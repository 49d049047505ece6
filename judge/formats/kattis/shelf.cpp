// Where a package takes a new case: beside the others of its group.

#include "formats/kattis/package.hpp"

namespace judge::kattis {
namespace {

/// In the legacy scheme each case adds its points to a sum, which must keep to a stated range.
bool would_raise_stated_score(const Problem& problem, const std::string& id) {
    const auto group = std::ranges::find(problem.groups, id, &Group::id);
    const auto is_its = [&](const Case& test) { return problem.group_id(test) == id; };
    if (std::ranges::none_of(problem.cases, is_its)) return false;
    const Grading& grading = *group->grading;
    if (grading.total != Grading::Total::sum || grading.pays_once || grading.grader_args ||
        grading.accept_score == 0)
        return false;
    for (const Group* above = &*group;; above = &problem.groups[*above->parent]) {
        if (std::isfinite(above->grading->highest)) return true;
        if (!above->parent) return false;
    }
}

}  // namespace

CaseShelf shelf_of(const Package& package) {
    const auto files_for = [adds_points = package.is_scored && package.has_legacy_scoring](
                               const Problem& problem, const std::string& group,
                               const std::string& name) {
        if (is_forbidden(name))
            throw CallError("a package's file cannot be called \"{}\"; use only ASCII", name);
        for (const Group& other : problem.groups) refuse_taken_case(problem, other.id + "/" + name);
        if (adds_points && would_raise_stated_score(problem, group)) {
            throw CallError(
                "each case of {} adds to its score, so one more would pass the stated range; name "
                "another group, "
                "or add the case and its points by hand",
                group);
        }
        const std::string base = problem.folder / "data" / group / name;
        return CaseFiles{group + "/" + name, base + ".in", base + ".ans"};
    };
    return {"secret", files_for};
}

}  // namespace judge::kattis
