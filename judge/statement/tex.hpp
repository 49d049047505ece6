#pragma once

#include "statement/converters.hpp"
#include "statement/document.hpp"
#include "statement/words.hpp"
#include "support/constants.hpp"

namespace judge::statement {

/// The body of a LaTeX document, with the macros of the package formats. pandoc reads it.
Document read_tex(const std::string& text, const fs::path& file, const Constants& constants,
                  const Words& words, Converters& converters);

/// From pandoc's tree to ours. It hands over what it does not know as it was written, so that can
/// become a gap.
Document read_pandoc_tree(const std::string& json, const fs::path& file, const Words& words);

/// What was read from Markdown, for a package that takes only TeX. It places no samples.
std::string as_tex(const Node& node);

/// The text with its comments emptied, and with all converted that it does not show verbatim.
std::string with_tex_converted(std::string_view text,
                               const std::function<std::string(const std::string&)>& convert);

/// The text with the files that it includes from its own folder, and with its constants.
std::string as_whole_tex(const std::string& text, const fs::path& file, const Constants& constants);

}  // namespace judge::statement
