#pragma once

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge {

/// A spreadsheet would run a cell that starts like a formula, even in quotes.
inline std::string text_cell(const std::string& text) {
    const bool could_run = !text.empty() && contains(std::string_view("=+-@\t\r"), text.front());
    return (could_run ? "\"'" : "\"") + replace_all(visible_line(text), "\"", "\"\"") + "\"";
}

/// Of numbers, and of texts that `text_cell` gave.
inline std::string csv_row(const Strings& cells) {
    return join(cells, ",") + "\r\n";
}

}  // namespace judge
