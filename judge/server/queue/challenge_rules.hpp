#pragma once

#include "problem/problem.hpp"

// Which problems take challenges, and how those are judged.
namespace judge::club {

/// Why no input can be a challenge to this problem's submissions. Empty if one can.
std::string why_no_challenges(const Problem& problem);

/// How a challenge's input is validated and judged: as the cases that are no samples are.
const CaseSettings& challenge_settings(const Problem& problem);

}  // namespace judge::club
