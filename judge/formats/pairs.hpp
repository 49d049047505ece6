#pragma once

#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace judge {

/// The `NAME.in` files of one folder, each with its `NAME.ans` or `NAME.out`, as cases of a group.
/// Throws if one of a pair is missing.
std::vector<Case> read_pairs(const fs::path& folder, const std::string& group);

/// Adds those of a subfolder of the problem, and of all below it, each folder being a group.
void add_pairs_below(const fs::path& folder, Problem& problem);

/// Throws past the limit on the number of cases.
void check_case_count(std::size_t count, const fs::path& where);

/// A folder of pairs with no configuration, as contest downloads leave them.
Problem read_pairs_problem(const fs::path& folder);

}  // namespace judge
