#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// A bounded part of a text, in raw bytes, and where it stands in the whole.
struct Excerpt {
    std::string text;
    std::size_t offset = 0;      ///< of `text` in the whole
    std::size_t first_line = 1;  ///< the number of the line in which `text` starts
    std::size_t total_bytes = 0;
    std::size_t total_lines = 0;
    std::optional<std::size_t> mark;  ///< the first difference, as an offset in `text`

    bool is_cut() const { return text.size() < total_bytes; }
};

/// The whole text if it is short; else its start, or the part about `mark`.
Excerpt excerpt_of(std::string_view whole, std::optional<std::size_t> mark = {});

}  // namespace judge
