#pragma once

#include "problem/problem.hpp"
#include "support/json.hpp"

namespace judge::library_checker {

/// The English and the Japanese statement that one task.md holds. `info` is the info.toml.
std::vector<StatementSource> statements_in(const fs::path& task, const JsonValue& info);

}  // namespace judge::library_checker
