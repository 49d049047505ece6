#pragma once

#include "sandbox/sandbox.hpp"

namespace judge {

struct Speaker {
    Sandbox& sandbox;
    Command command;
};

/// The two runs of an interactive case.
struct Dialogue {
    Run submission;
    Run interactor;

    /// The interactor ended on what the submission wrote, not because the submission had gone.
    bool interactor_ended_first = false;

    /// When the interactor ended: how long it had taken on nothing from the submission, and
    /// whether much was still waiting for it.
    double silence_ms = 0;
    bool had_backlog = false;

    /// The submission was still running when the interactor's output ended.
    bool submission_lasted = false;
};

/// Runs two programs, each one's output being the other's input. If the interactor ends with
/// anything but `accepting_code`, the submission is cancelled. The time that one spends on a core,
/// or waiting for one, does not count against the other.
Dialogue run_dialogue(const Speaker& submission, const Speaker& interactor, int accepting_code,
                      const std::stop_token& stop);

/// Runs two programs as run_dialogue does, but passes on their words itself, and returns them:
/// "<" starts a line to the submission, and ">" one from it. Passing them on changes the timing, so
/// this run is for showing and gives no verdict. It ends with the interactor, or in a silence.
std::string record_dialogue(const Speaker& submission, const Speaker& interactor,
                            const std::stop_token& stop);

}  // namespace judge
