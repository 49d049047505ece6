#pragma once

#include <string>

#include "judging/result.hpp"

namespace judge {

/// A suite for each problem and a test for each solution, which passes if it got its expected
/// verdict.
std::string junit_of(const RunResult& run);

}  // namespace judge
