#pragma once

#include <functional>
#include <optional>

#include "analysis/edits/dice.hpp"
#include "support/text.hpp"

// An input as lines of words, with a guess at which numbers count which lists. Nothing tells the
// judge a problem's input format. A wrong guess only gives an edit that the validator refuses.
namespace judge::edits {

/// An input that is longer is not edited, and no edit makes one.
constexpr std::size_t max_edited_bytes = 16 << 20;

/// Lines that belong together: a line of its own, or a list of lines.
struct Part {
    std::vector<Strings> lines;
    bool is_list = false;         ///< if not, it is one line whose words each mean something else
    bool is_flat = false;         ///< all its words are of one kind, as in an array or a matrix
    bool is_text = false;         ///< its words are rows of characters, even if those are digits
    bool has_own_counts = false;  ///< each line starts with the number of its other words
};

struct Place {
    std::size_t part = 0;
    std::size_t word = 0;  ///< in its one line
};

/// Something that a counter counts.
struct List {
    enum class Of { lines, words, chars, records };
    Of items = Of::lines;
    std::size_t part = 0;
    std::int64_t surplus = 0;  ///< of items over the count, such as -1 for the edges of a tree
    std::size_t width = 0;     ///< for words, those before the list; for records, the parts of each
};

/// A whole number on a line of its own, or else the length of a list that no number states.
struct Counter {
    std::optional<Place> place;
    std::int64_t value = 0;
    std::vector<List> lists = {};
};

struct Layout {
    std::vector<Part> parts;
    std::vector<Counter> counters;  ///< empty once an edit has made them wrong
    bool ends_in_newline = true;

    std::string text() const;
};

/// Its `text` is the input again, byte for byte. The dice decide among likely readings.
Layout read_layout(std::string_view input, Dice& dice);

std::vector<std::size_t> counters_of_lists(const Layout& layout);

/// The highest value among those, or 0.
std::int64_t longest_list(const Layout& layout);

/// The old items that a list is to have, by their places.
using PickItems = std::function<std::vector<std::size_t>(std::size_t old_size, std::size_t size)>;

/// Gives a counter another value, and each of its lists that length. If that cannot be done, it
/// returns false and the layout is of no more use.
bool resize(Layout& layout, std::size_t index, std::int64_t value, const PickItems& pick);

/// Of a word that is a whole number as it is usually written, with at most 18 digits or just 10^18.
std::optional<std::int64_t> whole_number(std::string_view word);

constexpr std::int64_t largest_number = 1'000'000'000'000'000'000;

/// Whether a line starts with the number of its other words.
inline bool counts_itself(const Strings& line) {
    return !line.empty() && whole_number(line.front()) == std::ssize(line) - 1;
}

}  // namespace judge::edits
