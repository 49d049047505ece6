#pragma once

#include <string>

#include "analysis/bench.hpp"
#include "judging/result.hpp"

// Pages that need no network and no server.
namespace judge::html {

std::string page_of(const RunReport& run);
std::string page_of(const BenchResult& bench);

}  // namespace judge::html
