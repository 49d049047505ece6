#pragma once

#include "analysis/search/slowest.hpp"
#include "report/hints.hpp"

namespace judge {

/// The input that was found, with its time against the slowest existing case and the limit.
std::string slowest_text(const SlowestResult& slowest, const Hints& hints);

}  // namespace judge
