#pragma once

#include <string>

#include "analysis/search/slowest.hpp"
#include "analysis/search/stress.hpp"
#include "report/hints.hpp"
#include "report/terminal/console.hpp"

namespace judge {

/// How many cases were tried, and how far a failure was shrunk. Empty if the search never ran to
/// an end.
std::string search_text(const StressResult& stress);

/// The verdict, the search and the smallest failure.
void print_stress(const StressResult& stress, const Hints& hints, Console& console);

/// The input that was found, with its time against the slowest existing case and the limit.
std::string slowest_text(const SlowestResult& slowest, const Hints& hints);

}  // namespace judge
