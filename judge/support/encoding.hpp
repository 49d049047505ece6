#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/paths.hpp"

// Bytes as people save them, and as it is safe to show them.
namespace judge {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Code points, where a byte that is not UTF-8 counts as one.
std::size_t count_chars(std::string_view bytes);

/// The first `count` chars.
std::string_view first_chars(std::string_view bytes, std::size_t count);

/// The offset of the char that holds this byte. It reads the text from its start.
std::size_t start_of_char(std::string_view bytes, std::size_t offset);

/// The columns that a terminal gives a visible line: two for a wide char, none for an accent.
std::size_t display_width(std::string_view line);

/// As much of the start of a visible line as fits in these columns.
std::string_view first_columns(std::string_view line, std::size_t columns);

/// By its byte-order mark.
bool is_utf16(std::string_view bytes);

/// Drops a byte-order mark, and converts UTF-16 that has one. Damaged UTF-16 is a FileError that
/// names `file`.
std::string to_utf8(std::string bytes, const fs::path& file);

/// The same, with LF line ends, and a final newline unless it is empty.
std::string to_unix_text(std::string bytes, const fs::path& file);

/// The blank lines at the end of a text.
std::string_view blank_last_lines(std::string_view text);

/// As `to_unix_text`, less the blank lines at the end.
std::string clean_text(std::string bytes, const fs::path& file);

/// Valid UTF-8 that does nothing to a terminal and is legal in XML: control codes other than LF
/// and tab, invisible marks and stray bytes become escapes such as \x1b. Applying it twice
/// changes nothing.
std::string visible(std::string_view bytes);

/// As `visible`, for prose: no-break spaces, joiners and marks of direction stay.
std::string readable(std::string_view bytes);

/// As `visible`, with LF and tab escaped too.
std::string visible_line(std::string_view bytes);

}  // namespace judge
