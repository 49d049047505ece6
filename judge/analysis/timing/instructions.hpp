#pragma once

#include "analysis/timing/bench.hpp"

namespace judge {

/// Throws a MachineError if it is missing.
fs::path find_valgrind();

/// Judges and times compiled submissions once, and then counts the instructions of those that are
/// right, twice. Their ratios are those of the counts.
BenchResult count_instructions(const PreparedProblem& prepared, std::vector<Submission> submissions,
                               const fs::path& valgrind, Observer& observer);

}  // namespace judge
