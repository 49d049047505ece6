#pragma once

#include <string>

#include "report/hints.hpp"
#include "results/diff.hpp"

namespace judge {

/// A suite for each problem and a test for each solution, which passes if it got its expected
/// verdict. A refused solution or problem is an error. A further suite has a failed test for each
/// regression.
std::string junit_of(const RunReport& run, const Hints& hints,
                     const std::vector<Change>& since_baseline = {});

}  // namespace judge
