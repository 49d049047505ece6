#pragma once

#include "judging/cases/case_maker.hpp"

// Uniform draws almost never give a tie, a zero or a bound. Edited ones do, and a generator that
// keeps the rules of random.hpp makes a valid input from any of them.
namespace judge {

/// A generator clamps it, so it stands for the highest value of any choice.
constexpr std::uint64_t highest_draw = UINT64_MAX;

/// The draws that mean something special to one generator, to which edits are drawn. They are the
/// `bounds` of its choices, and those that give 0 in a range that starts below it, which show as
/// negative numbers in the input that it makes from draws of 0.
Draws landmarks_from(const Draws& bounds, std::string_view lowest_input);

/// Changes some of the draws in one way: into a narrow range, to their ends, to those before them,
/// into order, or by one. The seed decides which and how.
Draws edit_draws(Draws draws, const Draws& landmarks, std::uint64_t seed);

/// A small step from an input that came close: up to three draws get other values, of about the
/// size that they or their neighbours have.
Draws redraw_a_few(Draws draws, std::uint64_t seed);

/// An edit may lengthen a list, whose new items should not all be 0.
Draws with_spare_draws(const Draws& draws);

}  // namespace judge
