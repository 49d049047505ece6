#pragma once

#include <functional>

#include "problem/problem.hpp"

// Which group a found case joins, so that a solution which fails it loses points.
namespace judge {

/// By its ID, or by the last part of that if only one has it. Throws a CallError if there is none.
const Group& group_named(const Problem& problem, const std::string& name);

/// Whether a case in the shelf's usual group would leave every score as it is, or would lie beside
/// groups alone.
bool needs_other_group(const Problem& problem);

/// Of the groups that have points and accept the input: the one that is worth the most, among those
/// that no other of them needs. That is the likeliest to have no constraint which its validator
/// does not check. With no points, it is the last that accepts it. Null if none does.
const Group* group_to_join(const Problem& problem,
                           const std::function<bool(const Group&)>& accepts);

}  // namespace judge
