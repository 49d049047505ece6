#pragma once

#include "judging/run.hpp"

namespace judge {

/// If the problem's time limit follows from its solutions, times them and sets it.
void derive_time_limit(Workshop& workshop, Problem& problem, Observer& observer);

}  // namespace judge
