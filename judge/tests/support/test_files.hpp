#pragma once

#include "tests/support/machine.hpp"

// Writing loose test files.
namespace judge::test {

/// A case whose input is "1 2".
void add_pair(const Folder& folder, const std::string& input, const std::string& answer,
              const std::string& sum = "3");

/// The names and the texts alternate. Any name will do, even one that leads outside.
void write_zip(const fs::path& zip, const Strings& entries);

}  // namespace judge::test
