#pragma once

#include "analysis/edits/columns.hpp"

// Edits that make an input simpler. One that returns false may have spoiled the layout.
namespace judge::edits {

/// What becomes of numbers that may be indexes into a list that gets shorter.
enum class Mending { none, renumbered, clamped };
constexpr std::size_t ways_to_mend_indexes = 3;

/// Drops the same run of items from each list of a counter.
bool cut_items(Layout& layout, std::size_t counter, std::int64_t start, std::int64_t length,
               Mending mending);

/// Drops a line or its last word. Each way lowers another number before it, or none.
bool cut_line(Layout& layout, std::size_t line, std::size_t way);
constexpr std::size_t ways_to_cut_a_line = 6;

/// The words of `free_columns`.
Column free_words(Layout& layout);

/// Numbers the different positive values from `first`, so their order and their ties stay.
bool pack_values(Layout& layout, std::int64_t first);

/// Gives all of a free column its least value.
bool level_column(Layout& layout, std::size_t column);

/// Drops or lowers a character of the free words that are no whole numbers.
bool simplify_char(Layout& layout, std::size_t position, bool drops);

}  // namespace judge::edits
