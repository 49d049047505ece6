// Where a workspace's problem takes a new case.

#include "formats/workspace/problem_json.hpp"
#include "problem/regression.hpp"

namespace judge {
namespace {

CaseFiles files_in_workspace(const Problem& problem, const std::string& group,
                             const std::string& name) {
    const auto known = std::ranges::find(problem.groups, group, &Group::id);
    const bool joins = problem.is_scored() && group != regression_group && known->parent == 0 &&
                       known->grading->accept_score > 0;
    const std::string folder = joins ? regression_group + "/" + group : group;
    for (const Case& test : problem.cases) {
        if (test.id == joined_case_id(problem.group_id(test), name))
            refuse_taken_case(problem, test.id);
    }
    refuse_taken_case(problem, regression_group + "/" + name);
    refuse_taken_case(problem, folder + "/" + name);
    const std::string base = problem.folder / folder / name;
    return {joins ? joined_case_id(group, name) : group + "/" + name, base + ".in", base + ".ans",
            base + ".out"};
}

}  // namespace

CaseShelf workspace_shelf() {
    return {regression_group, files_in_workspace};
}

}  // namespace judge
