#pragma once

#include <string_view>

#include "support/paths.hpp"

// A file of settings may be a stranger's, so it reaches outside the sandbox or its own folder only
// if the user has agreed to it. That holds for one path with one content.
namespace judge {

/// `bytes` must be those that the caller goes on to use.
bool is_trusted(const fs::path& file, std::string_view bytes);

void remember_trust(const fs::path& file, std::string_view bytes);
void forget_trust(const fs::path& file);

/// For as long as this process lasts.
void trust_every_file();

}  // namespace judge
