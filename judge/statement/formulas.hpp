#pragma once

#include "statement/converters.hpp"
#include "statement/document.hpp"

namespace judge::statement {

struct Formula {
    std::string html;  ///< for KaTeX's style sheet
    std::string text;  ///< for a terminal, as in 1 ≤ n ≤ 10^5
};

/// By their TeX, and whether they are displayed.
using Formulas = std::map<std::pair<std::string, bool>, Formula>;

inline Formulas::key_type key_of_formula(const Node& node) {
    return {node.text, node.kind == Node::Kind::display_formula};
}

/// Has KaTeX typeset all in the document. One that it cannot becomes a gap. `file` is for messages.
Formulas typeset_formulas(Document& document, const fs::path& file, Converters& converters);

/// The MathML in this markup as one line, or as one for each row of a table.
std::string text_of_mathml(std::string_view markup);

}  // namespace judge::statement
