#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

struct FreeRun {
    CaseResult result;  ///< AC if it ended well
    std::string input;  ///< as it was given or typed
};

/// Runs a compiled submission with no answer to hold it to, and passes its output and stderr on to
/// ours as they come. With no input, it gets what is typed at the terminal, and may wait for that.
FreeRun run_freely(const PreparedProblem& prepared, Submission& submission,
                   std::optional<std::string> input);

}  // namespace judge
