#pragma once

#include <string>

#include "analysis/bench.hpp"
#include "report/hints.hpp"

namespace judge {

/// The table of a benchmark, for the terminal.
std::string bench_text(const BenchResult& bench, const Hints& hints);

/// "1.21x (1.19 to 1.23)"
std::string ratio_text(const Ratio& ratio);

/// The one sentence that a benchmark ends on.
std::string bench_conclusion(const BenchResult& bench);

}  // namespace judge
