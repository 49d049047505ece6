#pragma once

#include <string>

#include "analysis/bench.hpp"
#include "report/hints.hpp"

// Pages that need no network and no server.
namespace judge::html {

std::string page_of(const RunReport& run, const Hints& hints);
std::string page_of(const BenchResult& bench, const Hints& hints);

}  // namespace judge::html
