#include "report/terminal/group_table_text.hpp"

#include "analysis/timing/margins.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// Each from its heading down. The first has the solutions' names.
std::vector<Strings> columns_of(const GroupTable& table) {
    std::vector<Strings> columns = {{""}};
    for (const std::string& group : table.groups) columns.push_back({group});
    Strings scores = {"score"};
    for (const GroupTable::Row& row : table.rows) {
        columns[0].push_back(short_name(table.problem, row.solution));
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const auto& [verdict, slowest_ms] = row.cells[i];
            columns[i + 1].push_back(
                fmt::format("{:<3} {:>7}", name_of(verdict), duration_text(slowest_ms)));
        }
        scores.push_back(row.score);
    }
    if (join(scores, "") != scores.front()) columns.push_back(scores);
    return columns;
}

std::string blocks_of(const std::vector<Strings>& columns, std::size_t width) {
    constexpr std::string_view gap = "   ";
    const auto width_of = [&](const Strings& column) {
        return gap.size() + std::ranges::max(converted(column, display_width));
    };
    Strings blocks;
    for (std::size_t first = 1, end = 0; first < columns.size(); first = end) {
        std::size_t used = width_of(columns[0]) + width_of(columns[first]);
        for (end = first + 1; end < columns.size() && (used += width_of(columns[end])) <= width;)
            ++end;
        Table block(std::string(1 + end - first, 'l'), std::string(gap));
        for (std::size_t row = 0; row < columns[0].size(); ++row) {
            Strings cells = {columns[0][row]};
            for (std::size_t column = first; column < end; ++column)
                cells.push_back(columns[column][row]);
            block.add(std::move(cells));
        }
        blocks.push_back(block.text());
    }
    return join(blocks, "\n");
}

Strings range_lines(const GroupTable& table) {
    const auto text_of = [&](const GroupTable::Bound& bound) {
        return fmt::format("{}{} ({}{})", bound.was_stopped ? "over " : "", duration_text(bound.ms),
                           short_name(table.problem, bound.solution),
                           bound.group.empty() ? "" : " on " + bound.group);
    };
    const auto& right = table.slowest_right;
    const auto& slow = table.fastest_slow;
    Strings lines = {
        right ? "the slowest right solution takes " + text_of(*right)
              : "no solution is meant to be right",
        slow ? "the fastest slow one takes " + text_of(*slow) : "none is meant to be too slow"};
    if (!right || right->was_stopped) return lines;
    const auto range = [&](double lower, double upper) {
        if (!slow) return "from " + duration_text(right->ms * lower) + " up";
        if (right->ms * lower >= slow->ms / upper)
            return std::string(slow->was_stopped ? "none is known" : "none");
        return fmt::format("from {} to {}{}", duration_text(right->ms * lower),
                           duration_text(slow->ms / upper), slow->was_stopped ? " or more" : "");
    };
    lines.push_back(fmt::format("time limits that separate them: {}; the limit is {:g} s",
                                range(1, 1), table.time_limit_s));
    lines.push_back(fmt::format("with the usual margins of {:g} and {:g} times: {}",
                                margin_of_the_right, margin_of_the_slow,
                                range(margin_of_the_right, margin_of_the_slow)));
    return lines;
}

}  // namespace

std::string group_table_text(const GroupTable& table, std::size_t width) {
    if (table.rows.empty()) return "";
    return "\n" + indented(blocks_of(columns_of(table), width), "  ") + "\n" +
           indented(join(converted(range_lines(table), visible_line), "\n"), "  ");
}

}  // namespace judge
