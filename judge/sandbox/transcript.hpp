#pragma once

#include "sandbox/dialogue.hpp"

namespace judge {

/// Runs two programs as run_dialogue does, but passes on their words itself, and returns them:
/// "<" starts a line to the solution, and ">" one from it. Passing them on changes the timing, so
/// this run is for showing and gives no verdict. It ends with the validator, or in a silence.
std::string record_dialogue(const Speaker& solution, const Speaker& validator,
                            const StopRequest& stop);

}  // namespace judge
