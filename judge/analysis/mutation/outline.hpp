#pragma once

#include "analysis/mutation/changes.hpp"

namespace judge {

/// Where the statement blocks of a source are. What a pair of braces holds is told by its head: the
/// tokens since the last statement, with spaces between them and with closed brackets emptied.
class Outline {
public:
    /// From an opening brace to just past its partner.
    struct Block {
        std::size_t start = 0;
        std::size_t end = 0;

        std::size_t size() const { return end - start; }
        bool operator<(const Block& other) const { return start < other.start; }
    };

    Outline(const std::string& source, const MutationRules& rules);

    /// The innermost block that can be swapped at run time for a copy with this change.
    std::optional<Block> block_around(const SourceChange& change) const;

    /// Whether it starts on a line of the preprocessor's and ends beyond it.
    bool leaves_directive(const SourceChange& change) const;

    /// The preprocessor's lines.
    const std::vector<Block>& directives() const { return directives_; }

    const std::optional<Block>& main_body() const { return main_body_; }

private:
    std::vector<Block> blocks_;  ///< in the order of their starts
    std::vector<Block> directives_;
    std::optional<Block> main_body_;
};

}  // namespace judge
