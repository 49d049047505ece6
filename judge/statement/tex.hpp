#pragma once

#include "statement/converters.hpp"
#include "statement/document.hpp"
#include "statement/words.hpp"
#include "support/constants.hpp"

namespace judge::statement {

/// The body of a LaTeX document, with the macros of the package formats. pandoc reads it.
Document read_tex(const std::string& text, const fs::path& file, const Constants& constants,
                  const Words& words, Converters& converters);

/// What was read from Markdown, for a package that takes only TeX. It places no samples.
std::string as_tex(const Node& node);

/// The text with the files that it includes from its own folder, and with its constants.
std::string as_whole_tex(const std::string& text, const fs::path& file, const Constants& constants);

}  // namespace judge::statement
