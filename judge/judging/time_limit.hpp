#pragma once

#include "judging/prepared_problem.hpp"

// A time limit that follows from the submissions that must keep it.
namespace judge {

/// The limit under which those submissions are timed.
constexpr double provisional_time_limit_s = 60;

/// Judges each of them on the cases on which it bounds the limit.
std::vector<SubmissionResult> time_bounding_submissions(Machine& machine, const Problem& problem,
                                                        PastResults past_results,
                                                        Observer& observer,
                                                        const std::stop_token& stop);

/// Of what a derived limit follows from: the rule, those submissions and the cases that bound it.
/// Whoever stores a limit keeps it for as long as this stays the same.
std::string basis_of_time_limit(const PreparedProblem& prepared);

/// Whether it failed by its own fault where it should not, so that its times may fall short.
bool spoils_measure(const SubmissionResult& result);

struct DerivedTime {
    double seconds = 0;
    Strings notes;      ///< how it came about
    std::string doubt;  ///< a failure that leaves it too unsure for a TLE; empty if it is sound
};

/// Throws a JuryError if no accepted submission passed and one broke down, and a FileError if
/// nothing ran.
DerivedTime derive_time_limit(const Problem& problem, const std::vector<SubmissionResult>& timed);

}  // namespace judge
