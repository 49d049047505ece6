#pragma once

#include <string_view>

namespace judge::statement {

/// The words that the judge adds to a statement.
struct Words {
    std::string_view language;
    std::string_view input, output, interaction, scoring, notes;
    std::string_view figure, table;
    std::string_view sample_input, sample_output, sample_interaction, read, write;
    std::string_view time_limit, memory_limit;
};

/// English, for a language that has none here.
const Words& words_for(std::string_view language);

}  // namespace judge::statement
