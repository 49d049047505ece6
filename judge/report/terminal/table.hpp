#pragma once

#include <string>
#include <vector>

#include "support/text.hpp"

namespace judge {

/// Rows of text in aligned columns. Cells are made safe to print.
class Table {
public:
    /// One letter for each column: `l` for left, `r` for right.
    explicit Table(std::string alignment, std::string gap = "  ")
        : alignment_(std::move(alignment)), gap_(std::move(gap)) {}

    void add(Strings row);

    std::string text() const;

    /// The first row is the heading.
    std::string markdown() const;

private:
    std::string alignment_;
    std::string gap_;
    std::vector<Strings> rows_;
};

/// The text escaped so that Markdown shows it as it is.
std::string as_markdown(const std::string& text);

/// Pads with spaces on the right to a width in columns.
std::string padded(const std::string& text, std::size_t width);

std::string indented(std::string_view lines, std::string_view indent);

/// At most so many chars of the first line, and then `mark` if any of the text is left out.
std::string abridged(std::string_view text, std::size_t chars, const char* mark = "…");

/// "2 MiB", rounded up.
std::string memory_text(std::size_t memory_kib);

}  // namespace judge
