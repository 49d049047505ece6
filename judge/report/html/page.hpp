#pragma once

#include <string>

#include "judging/bench.hpp"
#include "judging/result.hpp"

// Pages that need no network and no server.
namespace judge {

std::string html_of(const RunResult& run);
std::string html_of(const BenchResult& bench);

}  // namespace judge
