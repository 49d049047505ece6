#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Splitting, joining and wording. Nothing here depends on the locale.
namespace judge {

using Strings = std::vector<std::string>;

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr char lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// The list of what `convert` makes of each item.
template <typename Items, typename Convert>
auto converted(const Items& items, Convert convert) {
    std::vector<decltype(convert(*std::begin(items)))> results;
    results.reserve(std::size(items));
    for (const auto& item : items) results.push_back(convert(item));
    return results;
}

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string_view first_line(std::string_view text);

/// The lines, without their LF. A final LF starts no new line.
std::vector<std::string_view> split_lines(std::string_view text);
Strings split_words(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// A finite decimal number that fills the whole text.
std::optional<double> parse_number(std::string_view text);

/// "6,210"
std::string with_commas(std::size_t number);

/// "1 case", "2 cases"
std::string counted(std::size_t count, std::string_view noun);

/// "0.42 ms", "31 ms", "1.25 s"
std::string duration_text(double milliseconds);

/// The remedy for an unknown name: "did you mean ...?", or else the list of known ones.
std::string suggest(std::string_view unknown, const Strings& known);

/// The words as one line that a POSIX shell reads back unchanged.
std::string shell_line(const Strings& words);

}  // namespace judge
