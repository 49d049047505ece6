#pragma once

#include <set>

namespace judge {

struct Problem;

/// The errors that the built-in comparison allows in numbers. A package's groups may each have
/// their own.
struct Tolerances {
    std::set<double> absolute;
    std::set<double> relative;
};

/// None where a checker or an interactor decides.
Tolerances tolerances_of(const Problem& problem);

}  // namespace judge
