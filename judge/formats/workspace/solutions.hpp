#pragma once

#include "formats/draft.hpp"

namespace judge {

/// Notes and editors' leavings, which are no programs.
bool is_clutter(const fs::path& file);

/// Adds the files of solutions/NAME. Each must get the verdict that its folder is named after.
void add_stored_solutions(const fs::path& folder, const LanguageTable& languages, Draft& draft);

}  // namespace judge
