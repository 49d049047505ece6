#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Bytes as people save them, and as it is safe to show them.
namespace judge {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Code points, where a byte that is not UTF-8 counts as one.
std::size_t count_chars(std::string_view bytes);

/// The first `count` chars.
std::string_view first_chars(std::string_view bytes, std::size_t count);

/// By its byte-order mark.
bool is_utf16(std::string_view bytes);

/// Drops a byte-order mark, and converts UTF-16 that has one.
std::string to_utf8(std::string bytes);

/// UTF-8 with LF line ends, and a final newline unless empty.
std::string to_unix_text(std::string bytes);

/// Takes the blank lines off the end of such a text, and returns them.
std::string cut_blank_end(std::string& text);

/// Both of the above.
std::string clean_text(std::string bytes);

/// Valid UTF-8 that does nothing to a terminal and is legal in XML: control codes other than LF
/// and tab, invisible marks and stray bytes become escapes such as \x1b. Applying it twice
/// changes nothing.
std::string visible(std::string_view bytes);

/// As `visible`, with LF and tab escaped too.
std::string visible_line(std::string_view bytes);

}  // namespace judge
