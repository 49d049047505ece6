#pragma once

#include <md4c.h>

#include "statement/document.hpp"
#include "support/paths.hpp"

namespace judge::statement {

/// CommonMark with tables, footnotes, formulas between dollar signs and a few HTML tags. A first
/// heading of level 1 is the title. `file` is for messages.
Document read_markdown(const std::string& text, const fs::path& file);

// The parts of the reader.

constexpr unsigned markdown_flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH |
                                    MD_FLAG_LATEXMATHSPANS | MD_FLAG_PERMISSIVEURLAUTOLINKS;

/// The same text with no comments, and with nothing left that a Markdown reader takes otherwise
/// than setters mean it, such as the stars of 2*10^5 and 3*10^5 or the dollars of $5 and $6.
std::string as_plain_markdown(const std::string& text);

/// The characters that `&le;` or `&#8804;` stands for.
std::string text_of_entity(std::string_view entity);

/// What an HTML tag does in a statement.
struct Tag {
    enum class Role { opens, closes, stands_alone, is_text };

    Role role = Role::is_text;
    Node node = {};
};

/// Any but a few is text, as in vector<int>.
Tag read_tag(std::string_view tag);

}  // namespace judge::statement
