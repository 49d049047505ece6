#include "report/terminal/table.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge {

std::string as_markdown(const std::string& text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '<' || c == '>' || c == '&') {
            escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
            continue;
        }
        if (contains(std::string_view("\\`*_[]|~!$@#:"), c)) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

void Table::add(Strings row) {
    row.resize(alignment_.size());
    for (std::string& cell : row) cell = visible_line(cell);
    rows_.push_back(std::move(row));
}

std::string Table::text() const {
    std::vector<std::size_t> widths(alignment_.size());
    for (const Strings& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::string text;
    for (Strings row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i].insert(alignment_[i] == 'r' ? 0 : row[i].size(),
                          widths[i] - display_width(row[i]), ' ');
        }
        text.append(trim_end(join(row, gap_))).push_back('\n');
    }
    return text;
}

std::string Table::markdown() const {
    std::string text;
    for (const Strings& row : rows_) {
        for (const std::string& cell : row) text += "| " + as_markdown(cell) + " ";
        text += "|\n";
        if (&row != rows_.data()) continue;
        for (const char side : alignment_) text += side == 'r' ? "|--:" : "|---";
        text += "|\n";
    }
    return text;
}

std::string padded(const std::string& text, std::size_t width) {
    return text + std::string(width - std::min(width, display_width(text)), ' ');
}

std::string indented(std::string_view lines, std::string_view indent) {
    std::string text;
    for (const std::string_view line : split_lines(lines))
        text.append(indent).append(line).push_back('\n');
    return text;
}

std::string abridged(std::string_view text, std::size_t chars, const char* mark) {
    const std::string_view start = first_chars(first_line(text), chars);
    return std::string(start) + (start.size() < text.size() ? mark : "");
}

std::string memory_text(std::size_t memory_kib) {
    return with_commas((memory_kib + kib - 1) / kib) + " MiB";
}

}  // namespace judge
