#pragma once

#include <set>
#include <string>

#include "cases/logic-dots/puzzle.hpp"

// Slow and obvious solvers. Each works another way than the reference that it is compared with.
namespace judge::test::brute_force {

/// Looks at every box after every move.
std::string dots_and_boxes(const std::string& input);

/// Looks at every rook from every square.
std::string rooks(const std::string& input);

/// Tries every place for every shape. Each dot of a solution is drawn as the symbol that is true
/// of it.
std::set<logic_dots::Board> all_solutions(const logic_dots::Puzzle& puzzle);

/// Whether the output is one of the solutions, allowing '*' for any dot.
bool is_among(const std::set<logic_dots::Board>& solutions, const logic_dots::Board& output);

}  // namespace judge::test::brute_force
