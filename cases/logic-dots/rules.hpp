#pragma once

// The rules that a solved board must keep. The checker reports the first one broken, and the
// visualizer marks it.

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle.hpp"

namespace logic_dots {

struct Fault {
    std::string reason;           // one line of printable ASCII; rows and columns count from 1
    std::vector<Square> squares;  // those to blame, all on the board; may be none
};

struct Review {
    Board board;  // the output, cut or padded to the puzzle's size
    std::optional<Fault> fault;
};

namespace detail {

using MaybeFault = std::optional<Fault>;
using validation::counted;

inline std::string name(Square square) {
    return "row " + std::to_string(square.row + 1) + ", column " +
           std::to_string(square.column + 1);
}

inline std::string name(char symbol) {
    return validation::quote({&symbol, 1});
}

// The hint that is true of a dot, given that every shape is straight.
inline char true_symbol(const Board& board, Square dot) {
    const bool left = has_dot(board, dot.row, dot.column - 1);
    const bool right = has_dot(board, dot.row, dot.column + 1);
    const bool up = has_dot(board, dot.row - 1, dot.column);
    const bool down = has_dot(board, dot.row + 1, dot.column);
    if (left || right) {
        return left && right ? '-' : (left ? '<' : '>');
    }
    if (up || down) {
        return up && down ? '|' : (up ? '^' : 'v');
    }
    return '*';
}

inline std::string meaning(char symbol) {
    static const std::map<char, std::string> meanings = {
        {'*', "a single dot"},     {'<', "a right end"}, {'>', "a left end"},
        {'^', "a bottom end"},     {'v', "a top end"},   {'-', "a middle dot across"},
        {'|', "a middle dot down"}};
    return meanings.at(symbol);
}

// Fills `board` from the output as far as it goes, and returns the first flaw in its layout.
inline MaybeFault read_board(std::string_view output, int side, Board& board) {
    board.assign(side, std::string(side, ' '));
    MaybeFault fault;
    if (output.find_first_not_of(" \r\n") == std::string_view::npos) {
        return Fault{"no board was printed", {}};
    }
    for (int row = 0; row < side; ++row) {
        std::string_view line = validation::take_line(output);
        line = line.substr(0, line.find_last_not_of(' ') + 1);
        line.copy(board[row].data(), side);
        if (!fault && line.size() > board.size()) {
            fault =
                Fault{"row " + std::to_string(row + 1) + " is " + std::to_string(line.size()) +
                          " characters long, but the board is " + std::to_string(side) + " wide",
                      {{row, side - 1}}};
        }
    }
    if (!fault && output.find_first_not_of(" \r\n") != std::string_view::npos) {
        fault = Fault{"the output goes on after the board's " + counted(side, "row"), {}};
    }
    return fault;
}

inline MaybeFault check_characters(const Puzzle& puzzle, const Board& board) {
    for (const Square square : all_squares(puzzle.side)) {
        const char symbol = at(board, square);
        if (!is_symbol(symbol)) {
            return Fault{
                name(symbol) + " at " + name(square) + " is not a space or one of # * < > ^ v - |",
                {square}};
        }
    }
    return {};
}

inline MaybeFault check_blocked_squares(const Puzzle& puzzle, const Board& board) {
    for (const Square square : all_squares(puzzle.side)) {
        const char symbol = at(board, square);
        const bool blocked = at(puzzle.hints, square) == '#';
        if (blocked && is_dot(symbol)) {
            return Fault{"a dot stands on the blocked square at " + name(square), {square}};
        }
        if (blocked && symbol != '#') {
            return Fault{"the blocked square at " + name(square) + " must show its '#'", {square}};
        }
        if (!blocked && symbol == '#') {
            return Fault{"'#' at " + name(square) + " is not in the puzzle", {square}};
        }
    }
    return {};
}

// Shapes that bend, or touch in any way, always have two dots that meet at a corner.
inline MaybeFault check_spacing(const Puzzle& puzzle, const Board& board) {
    for (const Square upper : all_squares(puzzle.side)) {
        for (const int step : {-1, 1}) {
            const Square lower{upper.row + 1, upper.column + step};
            if (is_dot(at(board, upper)) && has_dot(board, lower.row, lower.column)) {
                const bool joined = has_dot(board, upper.row, lower.column) ||
                                    has_dot(board, lower.row, upper.column);
                return Fault{(joined ? "shapes touch or bend at " : "shapes touch at ") +
                                 name(upper) + " and " + name(lower),
                             {upper, lower}};
            }
        }
    }
    return {};
}

inline MaybeFault check_hints(const Puzzle& puzzle, const Board& board) {
    for (const Square square : all_squares(puzzle.side)) {
        const char hint = at(puzzle.hints, square);
        const bool dot = is_dot(at(board, square));
        if (is_dot(hint) && (!dot || true_symbol(board, square) != hint)) {
            return Fault{"the hint " + name(hint) + " at " + name(square) + " asks for " +
                             meaning(hint) + ", but the board has " +
                             (dot ? meaning(true_symbol(board, square)) : "no dot there"),
                         {square}};
        }
    }
    return {};
}

inline MaybeFault check_printed_tails(const Puzzle& puzzle, const Board& board) {
    for (const Square square : all_squares(puzzle.side)) {
        const char symbol = at(board, square);
        if (is_dot(symbol) && symbol != '*' && symbol != true_symbol(board, square)) {
            return Fault{name(symbol) + " at " + name(square) + " means " + meaning(symbol) +
                             ", but that dot is " + meaning(true_symbol(board, square)),
                         {square}};
        }
    }
    return {};
}

inline MaybeFault check_line_totals(const Puzzle& puzzle, const Board& board) {
    for (const bool is_row : {true, false}) {
        for (int line = 0; line < puzzle.side; ++line) {
            std::vector<Square> squares;
            int dots = 0;
            for (int i = 0; i < puzzle.side; ++i) {
                squares.push_back(is_row ? Square{line, i} : Square{i, line});
                dots += is_dot(at(board, squares.back()));
            }
            const int total = (is_row ? puzzle.row_totals : puzzle.column_totals)[line];
            if (dots != total) {
                return Fault{(is_row ? "row " : "column ") + std::to_string(line + 1) + " has " +
                                 counted(dots, "dot") + ", but needs " + std::to_string(total),
                             squares};
            }
        }
    }
    return {};
}

// The squares of the shape whose first dot is on `start`; none if no shape starts there.
inline std::vector<Square> shape_from(const Board& board, Square start) {
    std::vector<Square> shape;
    if (!has_dot(board, start.row - 1, start.column) &&
        !has_dot(board, start.row, start.column - 1)) {
        const bool across = has_dot(board, start.row, start.column + 1);
        for (Square dot = start; has_dot(board, dot.row, dot.column);
             ++(across ? dot.column : dot.row)) {
            shape.push_back(dot);
        }
    }
    return shape;
}

// The totals are right by now, so if any shape is missing there is another too many.
inline MaybeFault check_shapes(const Puzzle& puzzle, const Board& board) {
    std::vector<std::vector<Square>> dots_by_length(puzzle.side + 1);
    for (const Square square : all_squares(puzzle.side)) {
        const std::vector<Square> shape = shape_from(board, square);
        std::vector<Square>& dots = dots_by_length[shape.size()];
        dots.insert(dots.end(), shape.begin(), shape.end());
    }
    for (int length = puzzle.side; length >= 1; --length) {
        const std::vector<Square>& dots = dots_by_length[length];
        const int count = static_cast<int>(dots.size()) / length;
        if (count > listed(puzzle, length)) {
            return Fault{"the board has " + counted(count, "shape") + " of length " +
                             std::to_string(length) + (count == 1 ? " (at " : " (the first at ") +
                             name(dots.front()) + "), but the puzzle lists " +
                             std::to_string(listed(puzzle, length)),
                         dots};
        }
    }
    return {};
}

}  // namespace detail

// Judges any bytes as a solution of `puzzle`. Each check relies on those before it.
inline Review review(const Puzzle& puzzle, std::string_view output) {
    using namespace detail;
    Review result;
    result.fault = read_board(output, puzzle.side, result.board);
    for (const auto check : {check_characters, check_blocked_squares, check_spacing, check_hints,
                             check_printed_tails, check_line_totals, check_shapes}) {
        if (!result.fault) {
            result.fault = check(puzzle, result.board);
        }
    }
    return result;
}

}  // namespace logic_dots
