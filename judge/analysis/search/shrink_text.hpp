#pragma once

#include "analysis/edits/refill.hpp"
#include "analysis/search/input_source.hpp"

namespace judge {

/// Drops items, with their counts kept right, and lowers numbers. A cautious one only drops items.
Shrinking shrink_text(JudgedInput& failure, edits::Daring daring, const ShrinkJob& job);

}  // namespace judge
