#pragma once

// A Logic Dots puzzle: reading it, with every rule of the input checked, and writing it.

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "../validation.hpp"

namespace logic_dots {

constexpr int smallest_side = 4;
constexpr int largest_side = 10;
constexpr int most_shapes = 25;  // single dots on every other square of every other row
constexpr std::string_view dot_symbols = "*<>^v-|";

// Rows of symbols, each as long as the board is high.
using Board = std::vector<std::string>;

struct Square {
    int row;
    int column;

    bool operator==(const Square&) const = default;
};

struct Shapes {
    int length;
    int count;
};

struct Puzzle {
    std::vector<Shapes> shapes;  // in the order of the input
    std::vector<int> column_totals;
    std::vector<int> row_totals;
    int side = 0;
    Board hints;
};

inline bool is_dot(char symbol) {
    return dot_symbols.find(symbol) != std::string_view::npos;
}

inline bool is_symbol(char symbol) {
    return symbol == ' ' || symbol == '#' || is_dot(symbol);
}

inline char at(const Board& board, Square square) {
    return board[square.row][square.column];
}

inline bool has_dot(const Board& board, int row, int column) {
    const int side = static_cast<int>(board.size());
    return row >= 0 && row < side && column >= 0 && column < side && is_dot(board[row][column]);
}

inline std::vector<Square> all_squares(int side) {
    std::vector<Square> squares(side * side);
    for (int i = 0; i < side * side; ++i) {
        squares[i] = {i / side, i % side};
    }
    return squares;
}

// How many shapes of `length` the puzzle lists.
inline int listed(const Puzzle& puzzle, int length) {
    const auto found = std::find_if(puzzle.shapes.begin(), puzzle.shapes.end(),
                                    [&](const Shapes& shapes) { return shapes.length == length; });
    return found == puzzle.shapes.end() ? 0 : found->count;
}

namespace detail {

using validation::InvalidCase;
using validation::Reader;

inline void read_shapes(Reader& reader, Puzzle& puzzle) {
    for (const std::string_view word : reader.words()) {
        const std::size_t x = word.find('x');
        if (x == std::string_view::npos) {
            reader.fail("a shape is written SIZExCOUNT, like 3x2, not " + validation::quote(word));
        }
        const int length = reader.integer(word.substr(0, x), 1, largest_side, "a shape's size");
        const int count = reader.integer(word.substr(x + 1), 1, most_shapes, "a shape's count");
        if (listed(puzzle, length) > 0) {
            reader.fail("size " + std::to_string(length) + " is listed twice");
        }
        puzzle.shapes.push_back({length, count});
    }
    if (puzzle.shapes.empty()) {
        reader.fail("expected at least one shape, like 3x2");
    }
}

inline std::vector<int> read_totals(Reader& reader, const std::string& direction) {
    std::vector<int> totals;
    for (const std::string_view word : reader.words()) {
        totals.push_back(reader.integer(word, 0, largest_side, "a " + direction + " total"));
    }
    return totals;
}

inline int count_listed_dots(const Puzzle& puzzle) {
    int dots = 0;
    for (const auto [length, count] : puzzle.shapes) {
        if (length > puzzle.side) {
            throw InvalidCase(1, "a shape of size " + std::to_string(length) +
                                     " does not fit a board of side " +
                                     std::to_string(puzzle.side));
        }
        dots += length * count;
    }
    return dots;
}

inline void check_totals(const Puzzle& puzzle, const std::vector<int>& totals, int line,
                         const std::string& direction) {
    const std::string side = std::to_string(puzzle.side);
    if (static_cast<int>(totals.size()) != puzzle.side) {
        throw InvalidCase(line, "expected " + side + ' ' + direction + " totals, found " +
                                    std::to_string(totals.size()));
    }
    if (*std::max_element(totals.begin(), totals.end()) > puzzle.side) {
        throw InvalidCase(line, "a " + direction + " holds at most " + side + " dots");
    }
    const int dots = count_listed_dots(puzzle);
    const int sum = std::accumulate(totals.begin(), totals.end(), 0);
    if (sum != dots) {
        throw InvalidCase(line, "the " + direction + " totals add up to " + std::to_string(sum) +
                                    ", but the shapes have " + validation::counted(dots, "dot"));
    }
}

inline bool points_off_board(char hint, Square square, int side) {
    const auto is_one_of = [&](std::string_view symbols) {
        return symbols.find(hint) != std::string_view::npos;
    };
    return (square.row == 0 && is_one_of("^|")) || (square.row == side - 1 && is_one_of("v|")) ||
           (square.column == 0 && is_one_of("<-")) ||
           (square.column == side - 1 && is_one_of(">-"));
}

// Editors cut trailing spaces and empty last lines, so a short or missing row is padded.
inline std::string read_hint_row(Reader& reader, int row, int side) {
    std::string hints(reader.line());
    if (static_cast<int>(hints.size()) > side) {
        reader.fail("a row has " + std::to_string(side) + " characters, found " +
                    std::to_string(hints.size()));
    }
    hints.resize(side, ' ');
    for (int column = 0; column < side; ++column) {
        const std::string hint =
            validation::quote(hints.substr(column, 1)) + " in column " + std::to_string(column + 1);
        if (!is_symbol(hints[column])) {
            reader.fail(hint + " is not a space or one of # * < > ^ v - |");
        }
        if (points_off_board(hints[column], {row, column}, side)) {
            reader.fail(hint + " continues off the board");
        }
    }
    return hints;
}

}  // namespace detail

// Throws validation::InvalidCase. Whether the puzzle has a solution is left to the reference.
inline Puzzle parse_puzzle(std::string_view text) {
    validation::Reader reader(text);
    Puzzle puzzle;
    detail::read_shapes(reader, puzzle);
    puzzle.column_totals = detail::read_totals(reader, "column");
    puzzle.row_totals = detail::read_totals(reader, "row");
    puzzle.side = reader.integer(reader.words(1, "the board's side alone")[0], smallest_side,
                                 largest_side, "the board's side");
    detail::check_totals(puzzle, puzzle.column_totals, 2, "column");
    detail::check_totals(puzzle, puzzle.row_totals, 3, "row");
    for (int row = 0; row < puzzle.side; ++row) {
        puzzle.hints.push_back(detail::read_hint_row(reader, row, puzzle.side));
    }
    if (!reader.at_end()) {
        reader.line();
        reader.fail("nothing may follow the board's " + std::to_string(puzzle.side) + " rows");
    }
    return puzzle;
}

inline std::string to_text(const Puzzle& puzzle) {
    std::string text;
    for (const auto [length, count] : puzzle.shapes) {
        text += std::to_string(length) + 'x' + std::to_string(count) + ' ';
    }
    text.back() = '\n';
    for (const auto* totals : {&puzzle.column_totals, &puzzle.row_totals}) {
        for (const int total : *totals) {
            text += std::to_string(total) + ' ';
        }
        text.back() = '\n';
    }
    text += std::to_string(puzzle.side) + '\n';
    for (const std::string& row : puzzle.hints) {
        text += row + '\n';
    }
    return text;
}

inline std::string canonical_form(std::string_view text) {
    return to_text(parse_puzzle(text));
}

}  // namespace logic_dots
