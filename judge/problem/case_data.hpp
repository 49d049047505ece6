#pragma once

#include <string>

#include "support/files.hpp"
#include "support/hash.hpp"

namespace judge {

/// A case's bytes, exactly as submissions and checkers get them.
struct CaseData {
    std::string input;
    std::string answer;
    bool has_answer = true;     ///< if not, a run on it is only shown
    std::string unshaped = {};  ///< of a found input: as the validator got it, if it changed it
    std::size_t pass = 1;
    FileSet feedback = {};  ///< what the checker left for itself in the passes before

    bool has_meant_blank_lines = false;  ///< any at the input's end are the validator's doing

    bool operator==(const CaseData& other) const {
        return input == other.input && answer == other.answer;
    }

    std::string hash() const { return Key().add("input", input).add("answer", answer).hex(); }
};

}  // namespace judge
