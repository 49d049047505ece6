#pragma once

#include "judging/prepared_problem.hpp"

// How far the stored solutions are from the time limit.
namespace judge {

// The margins that the Kattis problem package format asks for by default.
constexpr double margin_of_the_right = 2;
constexpr double margin_of_the_slow = 1.5;

/// The indexes of its cases.
std::vector<std::size_t> all_cases_of(const PreparedProblem& prepared);

/// Its slowest time on these cases under a higher limit. Nothing if it breaks that one too.
std::optional<double> time_within(double seconds, const PreparedProblem& prepared,
                                  const Submission& solution, const std::vector<std::size_t>& cases,
                                  Observer& observer, const std::stop_token& stop);

}  // namespace judge
