#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"

// The judge's own layout. docs/problems.md describes it.
namespace judge {

std::optional<fs::path> find_problem_json(const fs::path& folder);

Problem read_workspace_problem(const fs::path& workspace, const std::string& name,
                               const LanguageTable& languages);

/// The SIZE of case `index` among `count`, spread evenly from `smallest` to `largest`.
std::int64_t spread_size(std::int64_t smallest, std::int64_t largest, int index, int count);

}  // namespace judge
