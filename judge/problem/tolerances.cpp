#include "problem/tolerances.hpp"

#include "problem/problem.hpp"

namespace judge {

Tolerances tolerances_of(const Problem& problem) {
    Tolerances all;
    if (!problem.checkers.empty() || problem.interactor) return all;
    const auto add = [&](const Comparison& how) {
        if (how.absolute_tolerance) all.absolute.insert(*how.absolute_tolerance);
        if (how.relative_tolerance) all.relative.insert(*how.relative_tolerance);
    };
    add(problem.settings.comparison);
    for (const Case& test : problem.cases) add(problem.settings_of(test).comparison);
    return all;
}

}  // namespace judge
