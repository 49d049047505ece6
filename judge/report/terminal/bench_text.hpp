#pragma once

#include <string>

#include "analysis/timing/bench.hpp"
#include "report/hints.hpp"

namespace judge {

/// The table of a benchmark, for the terminal.
std::string bench_text(const BenchResult& bench, const Hints& hints);

/// "1.21x (1.19 to 1.23)"
std::string ratio_text(const Ratio& ratio);

/// "faster", "the same, to within 5%", "could not tell"
std::string comparison_text(const Ratio& ratio, const BenchResult& bench);

/// "about size^2.0 (1.9 to 2.1)". Empty if the group does not span sizes.
std::string growth_text(const GroupTiming& group);

/// "all 140 cases", "the 20 cases of dense"
std::string selection_text(const BenchResult& bench);

/// What a count of instructions does not tell.
constexpr std::string_view left_out_of_counts =
    "A count leaves out the kernel's work, cache misses, mispredicted branches and waiting.";

/// The one sentence that a benchmark ends on.
std::string bench_conclusion(const BenchResult& bench);

}  // namespace judge
