#pragma once

#include "analysis/search/input_source.hpp"

namespace judge {

/// The calls that a problem's generators are known to take.
struct SearchSpace {
    std::int64_t smallest = INT64_MAX;
    std::vector<GeneratorMode> modes;
    Draws landmarks = {};  ///< see draw_edits.hpp
};

/// Gives the input of a call, with the draws that it used. Throws a JuryError if the generator does
/// not take the call.
using Generate = std::function<JudgedInput(Worker&, GeneratorCall, const std::stop_token&)>;

/// Edits the generator's call and draws, never the input, so every step is valid even with no
/// validator: the method of the Hypothesis library.
Shrinking shrink_draws(JudgedInput& failure, const Generate& generate, const SearchSpace& space,
                       const ShrinkJob& job);

}  // namespace judge
