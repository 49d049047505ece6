#pragma once

#include "sandbox/sandbox.hpp"

namespace judge {

struct Speaker {
    Sandbox& sandbox;
    Command command;
};

struct Dialogue {
    Run solution;
    Run validator;

    /// The validator ended on what the solution wrote, not because the solution had gone.
    bool validator_ended_first = false;
};

/// Runs two programs, each one's output being the other's input. If the validator ends with
/// anything but `accepting_code`, the solution is cancelled.
Dialogue run_dialogue(const Speaker& solution, const Speaker& validator, int accepting_code,
                      const StopRequest& stop);

}  // namespace judge
