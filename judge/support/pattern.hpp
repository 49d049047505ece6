#pragma once

#include <regex.h>

#include <functional>
#include <string>
#include <string_view>

#include "support/text.hpp"

namespace judge {

/// A POSIX extended regular expression, matched line by line. Unlike std::regex it compiles in
/// microseconds and does not recurse on long input.
class Pattern {
public:
    explicit Pattern(const std::string& expression);
    Pattern(const Pattern&) = delete;
    Pattern& operator=(const Pattern&) = delete;
    ~Pattern();

    bool found_in(std::string_view text) const;

    /// Every match that is not empty, as a view of the text.
    std::vector<std::string_view> matches(std::string_view text) const;

    /// The first group of every match.
    Strings captures(std::string_view text) const;

    /// The text with the first group of every match replaced.
    std::string replace_groups(std::string_view text, std::string_view replacement) const;

    /// The same, with a replacement that follows from the group.
    using Conversion = std::function<std::string(const std::string&)>;
    std::string convert_groups(std::string_view text, const Conversion& convert) const;

private:
    /// That group of every match. The whole match is group 0, and stands in for an absent one.
    std::vector<std::string_view> find_all(std::string_view text, std::size_t group) const;

    regex_t compiled_{};
};

/// Whether a shell-style pattern (`*`, `{a,b}`) matches the path or a folder above it.
bool glob_covers(const std::string& pattern, const std::string& path);

/// Whether it matches the path itself.
bool glob_names(const std::string& pattern, const std::string& path);

/// How many patterns its braces stand for. Counting stops just past `most`.
std::size_t count_choices(const std::string& pattern, std::size_t most);

}  // namespace judge
