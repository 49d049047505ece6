#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// Fills in the scorecard of a submission whose cases are judged, with the help of the problem's
/// grader if it has one. Drops the cases that turned out to be needless, so that the result does
/// not depend on timing. Throws a JuryError if the grader fails or a score is out of its range.
void add_up_score(const PreparedProblem& prepared, Worker& worker, SubmissionResult& result);

}  // namespace judge
