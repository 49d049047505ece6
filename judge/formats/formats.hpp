#pragma once

#include <string>

#include "formats/workspace/workspace.hpp"
#include "problem/problem.hpp"

namespace judge {

/// Reads a problem of the workspace by its name, or a folder in any format by its path.
/// A name that means nothing is a CallError. What is wrong inside the problem is one FileError.
Problem read_problem(const std::string& name_or_path, const Workspace& workspace,
                     const LanguageTable& languages);

}  // namespace judge
