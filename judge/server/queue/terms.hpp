#pragma once

#include "judging/prepared_problem.hpp"

// What follows from a problem for a server, whatever is in its store.
namespace judge::club {

/// A hash of all that decides a verdict.
std::string revision_of(const PreparedProblem& prepared);

/// Changes whenever one of the problem's files does.
std::string state_of_files(const Problem& problem);

/// Why no input can be a challenge to this problem's submissions. Empty if one can.
std::string why_no_challenges(const Problem& problem);

/// How a challenge's input is validated and judged: as the cases that are no samples are.
const CaseSettings& challenge_settings(const Problem& problem);

}  // namespace judge::club
