#pragma once

#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

#include "ctd/errors.hpp"

namespace judge::ctd {

using ByteSet = std::bitset<256>;

/// A POSIX extended regular expression, as a tree that can be matched or spelt out.
struct Regex {
    enum class Kind { byte, sequence, choice, repeat, start, end };

    /// Stands for no limit on a count or a length. The product of two does not overflow.
    static constexpr std::int64_t endless = std::int64_t{1} << 31;

    Kind kind = Kind::sequence;
    std::vector<Regex> parts = {};
    ByteSet bytes = {};
    std::int64_t least = 0;  ///< of a repeat's rounds
    std::int64_t most = 0;
    std::int64_t shortest = 0;  ///< of the strings that it matches
    std::int64_t longest = 0;
    int height = 1;
};

/// Throws a Mistake.
Regex parse_regex(std::string_view pattern);

/// The length of the longest start of the text that matches.
std::optional<std::size_t> longest_match(const Regex& regex, std::string_view text, Budget& budget);

}  // namespace judge::ctd
