#pragma once

#include <string>
#include <vector>

#include "results/result.hpp"

namespace judge {

struct Change {
    std::string kind;  ///< one word: broke, mended, grew, came, differs...
    std::string subject;
    std::string message;
    bool is_regression = false;
    bool has_no_past = false;  ///< it is of a solution that has no old verdict to compare with
};

enum class Growth { allowed, is_regression };

/// What changed from one run to another, regressions first.
std::vector<Change> diff(const RunReport& before, const RunReport& after, Growth growth);

/// How two runs' seeds, limits, cases and rules differ. Empty if they are comparable.
std::vector<Change> diff_conditions(const RunReport& before, const RunReport& after);

/// What a baseline says of the files that a run was given, under the names that they have there.
RunReport part_for_files(RunReport baseline, const RunReport& run);

}  // namespace judge
