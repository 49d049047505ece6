#pragma once

// A rooks case: reading it, with every rule of the input checked, and writing it.

#include <algorithm>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "../validation.hpp"

namespace rooks {

constexpr int largest_side = 1'000'000;
constexpr std::size_t most_rooks = 1'000'000;

struct Rook {
    int row;
    int column;
    int line;  // where the input names it
};

struct Board {
    int side;
    std::vector<Rook> rooks;
};

inline void require_distinct_squares(std::vector<Rook> rooks) {
    std::stable_sort(rooks.begin(), rooks.end(), [](const Rook& a, const Rook& b) {
        return std::tie(a.row, a.column) < std::tie(b.row, b.column);
    });
    const auto first = std::adjacent_find(
        rooks.begin(), rooks.end(),
        [](const Rook& a, const Rook& b) { return a.row == b.row && a.column == b.column; });
    if (first != rooks.end()) {
        throw validation::InvalidCase(first[1].line, "this square already has a rook, from line " +
                                                         std::to_string(first->line));
    }
}

inline int read_side(validation::Reader& reader) {
    return reader.integer(reader.words(1, "n alone")[0], 1, largest_side, "n");
}

inline Board parse_board(std::string_view text) {
    validation::Reader reader(text);
    Board board{read_side(reader), {}};
    while (!reader.at_end()) {
        const auto words = reader.words(2, "a rook's row and column");
        if (board.rooks.size() == most_rooks) {
            reader.fail("there may be at most " + validation::counted(most_rooks, "rook"));
        }
        const int row = reader.integer(words[0], 0, board.side - 1, "the row");
        const int column = reader.integer(words[1], 0, board.side - 1, "the column");
        board.rooks.push_back({row, column, reader.line_number()});
    }
    require_distinct_squares(board.rooks);
    return board;
}

inline std::string canonical_form(std::string_view text) {
    const Board board = parse_board(text);
    std::string canonical = std::to_string(board.side) + '\n';
    for (const Rook& rook : board.rooks) {
        canonical += std::to_string(rook.row) + ' ' + std::to_string(rook.column) + '\n';
    }
    return canonical;
}

}  // namespace rooks
