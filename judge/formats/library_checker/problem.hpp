#pragma once

#include "formats/reach.hpp"
#include "problem/problem.hpp"
#include "support/json.hpp"

// A problem in a checkout of yosupo06/library-checker-problems.
namespace judge::library_checker {

bool is_package(const fs::path& folder);

Problem read_package(const SharedReach& reach);

/// A TOML file as a JsonValue, so that it is read and refused in the same words as our own files.
JsonValue read_toml(const fs::path& file);

}  // namespace judge::library_checker
