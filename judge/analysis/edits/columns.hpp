#pragma once

#include <map>

#include "analysis/edits/layout.hpp"

// The words of a part that mean the same thing, such as the weights of all the edges.
namespace judge::edits {

/// It points into its part.
using Column = std::vector<std::string*>;

/// By the length of their lines and their place in those, so a part that is resized has the same
/// keys. A line's count of its own words is in none.
using Columns = std::map<std::pair<std::size_t, std::size_t>, Column>;
Columns columns_of(Part& part);

/// Those of all the parts. A number that counts a list is in none, and neither is an empty word.
std::vector<Column> free_columns(Layout& layout);

using Values = std::vector<std::int64_t>;

struct Range {
    std::int64_t low = 0;
    std::int64_t high = 0;
};
Range range_of(const Values& values);

struct Numbers {
    Values values;  ///< times `unit`
    std::size_t decimals = 0;

    std::int64_t unit() const;
};

/// Nothing unless each word is a number in the usual form, with or without decimals.
std::optional<Numbers> numbers_in(const Column& column);
void write_numbers(const Column& column, const Numbers& numbers);

/// The different values, in order.
Values levels_of(Values values);

/// Where a value stands among those.
inline std::size_t level_of(std::int64_t value, const Values& levels) {
    return std::ranges::lower_bound(levels, value) - levels.begin();
}

/// So many different values of the range, in any order. If it has too few, it goes on upward.
Values distinct_values(std::size_t count, Range range, Dice& dice);

/// The different characters, in order.
std::string alphabet_of(const Column& column);

}  // namespace judge::edits
