#pragma once

#include "results/result.hpp"

namespace judge {

/// One row for each solution to each problem, and one for each problem that was refused.
std::string csv_of(const RunReport& run);

}  // namespace judge
