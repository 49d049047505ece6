#pragma once

#include <string>

#include "support/paths.hpp"

namespace judge::statement {

/// Throws a MachineError that names the package to install.
fs::path find_chromium();

/// A page of `page_of` as a PDF, on A4. Chromium cannot run in our sandbox, but has one of its own,
/// and the page lets nothing load or run.
std::string printed(const std::string& page, const fs::path& temp_folder);

}  // namespace judge::statement
