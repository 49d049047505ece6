#pragma once

#include "sandbox/dialogue.hpp"

namespace judge {

/// Runs two programs as run_dialogue does, but passes on their words itself, and returns them:
/// "<" starts a line to the submission, and ">" one from it. Passing them on changes the timing, so
/// this run is for showing and gives no verdict. It ends with the interactor, or in a silence.
std::string record_dialogue(const Speaker& submission, const Speaker& interactor,
                            const std::stop_token& stop);

}  // namespace judge
