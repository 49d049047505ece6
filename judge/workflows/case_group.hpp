// Which group a found case joins, so that a solution which fails it loses points.

#pragma once

#include <functional>

#include "problem/problem.hpp"

namespace judge {

/// Whether a case in `regression` would leave every score as it is.
bool needs_other_group(const Problem& problem);

/// Of the groups that have points and accept the input: the one that is worth the most, among those
/// that no other of them needs. That is the likeliest to have no constraint which its validator
/// does not check. Null if none accepts it.
const Group* group_to_join(const Problem& problem,
                           const std::function<bool(const Group&)>& accepts);

}  // namespace judge
