#pragma once

#include <set>

#include "analysis/edits/columns.hpp"

namespace judge::edits {

/// The numbers and words that mean something in one problem, such as its bounds. Chance would never
/// come upon them.
struct Vocabulary {
    /// It starts with the round numbers that bounds usually are.
    Vocabulary();

    /// Takes the constants of a program, or of its arguments.
    void add_source(std::string_view text);

    /// Takes the first numbers of an input, its largest, and some of its words.
    void add_input(std::string_view text);

    std::set<std::int64_t> round_numbers;  ///< the usual ones, and those of sources
    std::set<std::int64_t> own_numbers;    ///< of sources and inputs
    std::set<std::string> words;
    std::map<std::size_t, Range> first_line_ranges;  ///< of the inputs, by the place of the word
};

}  // namespace judge::edits
