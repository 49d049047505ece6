#pragma once

#include "analysis/golf/golf_bench.hpp"
#include "analysis/golf/golf_moves.hpp"

namespace judge {

/// Moves that are right one by one, and what they come to together.
struct Blend {
    std::vector<GolfMoves::Move> moves = {};
    GolfBench::Build build = {};  ///< none if there are no moves
};

/// Makes as many of the moves as pass the likeliest cases together, the earliest first. The bench
/// has started from the text. Once it `is_over`, it returns what it has.
Blend blend(const std::string& text, std::vector<GolfMoves::Move> candidates, GolfMoves& moves,
            GolfBench& bench, const Condition& is_over, const std::stop_token& stop);

}  // namespace judge
