#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/diagnostic.hpp"
#include "support/text.hpp"

// A statement's content, whatever it was written in. It has no markup of its own, so nothing gets
// into a page that a writer here did not put there.
namespace judge::statement {

struct Node {
    enum class Kind {
        // Blocks.
        paragraph,
        heading,  ///< `number` is its level, from 1
        quote,
        centred,
        aside,  ///< the text flows round it
        caption,
        bullets,
        numbers,  ///< `number` is the first, and `text` its style: 1, a, A, i or I
        item,
        table,
        row,
        cell,
        rule,
        code_block,  ///< of `text`
        page,        ///< of a PDF: as a picture, with its words as the children
        sample,      ///< the next one stands here
        all_samples,
        // These stand in a line.
        group,
        text,
        emphasis,
        strong,
        underlined,
        struck,
        superscript,
        subscript,
        small_capitals,
        coloured,  ///< `text` is the colour
        code,
        link,  ///< `text` is the address
        line_break,
        picture,  ///< `text` is its name, and the children describe it
        formula,  ///< `text` is TeX
        display_formula,
        footnote,
        gap,  ///< `text` says what could not be drawn
    };

    enum class Side { left, centre, right };

    struct Layout {
        std::string width = {};  ///< a number and a unit, such as 30% or 5.5cm
        double scale = 0;        ///< of a picture that has no width; 0 for none
        Side side = Side::left;
        bool is_heading = false;
        std::size_t columns = 1;
        std::size_t rows = 1;
    };

    Kind kind = Kind::group;
    std::string text = {};
    std::vector<Node> children = {};
    std::size_t number = 1;
    Layout layout = {};

    bool is_block() const { return kind < Kind::group; }
};

/// What a reader makes of a source.
struct Document {
    Node body;
    Node title;  ///< with no children if the source states none

    /// The source as other tools are to get it, with nothing in it that only this judge would read.
    std::string portable_text;
};

/// Calls `visit` on a node, and then on all below it.
void for_each_node(Node& node, const std::function<void(Node&)>& visit);

/// The same for its title, and then its body.
void for_each_node(Document& document, const std::function<void(Node&)>& visit);

/// For a reader that is past `max_statement_depth`.
[[noreturn]] void refuse_deep_nesting(const fs::path& file);

/// The words in it with no markup, and its formulas as they were written.
std::string words_in(const Node& node);

/// A link if the address is one of the web's or a mail's, and otherwise its text with a gap.
Node link_to(const std::string& address, std::vector<Node> children);

/// The same if it is a number and a unit that TeX and CSS share, or else empty.
std::string checked_width(const std::string& width);

}  // namespace judge::statement
