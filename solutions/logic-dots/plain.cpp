// Fills the board row by row, backtracking. The hints and a row's own total decide which patterns
// of dots the row may take; the column totals and the shape list prune the search.

#include <array>
#include <bit>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

constexpr int largest_side = 10;

using Pattern = unsigned;  // the dots of one row: bit c stands for column c
using Counts = std::array<int, largest_side + 1>;

bool has_dot(Pattern pattern, int column) {
    return column >= 0 && (pattern >> column & 1) != 0;
}

struct Puzzle {
    Counts shapes{};  // by length
    Counts column_totals{};
    Counts row_totals{};
    int side = 0;
    std::vector<std::string> hints;
};

std::string read_line() {
    std::string line;
    std::getline(std::cin, line);
    return line;
}

Counts read_totals() {
    std::istringstream line(read_line());
    Counts totals{};
    for (int i = 0, total = 0; line >> total; ++i) {
        totals[i] = total;
    }
    return totals;
}

Puzzle read_puzzle() {
    Puzzle puzzle;
    std::istringstream shapes(read_line());
    char times = 'x';
    for (int length = 0, count = 0; shapes >> length >> times >> count;) {
        puzzle.shapes[length] = count;
    }
    puzzle.column_totals = read_totals();
    puzzle.row_totals = read_totals();
    puzzle.side = std::stoi(read_line());
    for (int row = 0; row < puzzle.side; ++row) {
        puzzle.hints.push_back(read_line());
    }
    return puzzle;
}

// A hint on a dot settles all four of its neighbours: each is a dot if the shape continues that
// way, and is empty if not.
struct Neighbour {
    int down;
    int right;
    std::string continued_by;
};
const std::array<Neighbour, 4> neighbours = {
    {{0, -1, "<-"}, {0, 1, ">-"}, {-1, 0, "^|"}, {1, 0, "v|"}}};

// For each row, the patterns that agree with its total and with every hint.
std::vector<std::vector<Pattern>> allowed_patterns(const Puzzle& puzzle) {
    std::vector<Pattern> dots(puzzle.side);
    std::vector<Pattern> gaps(puzzle.side);
    const auto settle = [&](int row, int column, bool is_dot) {
        if (row >= 0 && row < puzzle.side && column >= 0 && column < puzzle.side) {
            (is_dot ? dots : gaps)[row] |= 1U << column;
        }
    };
    for (int row = 0; row < puzzle.side; ++row) {
        for (int column = 0; column < puzzle.side; ++column) {
            const char hint = puzzle.hints[row][column];
            if (hint == '#') {
                settle(row, column, false);
            } else if (hint != ' ') {
                settle(row, column, true);
                for (const auto& [down, right, continued_by] : neighbours) {
                    settle(row + down, column + right,
                           continued_by.find(hint) != std::string::npos);
                }
            }
        }
    }

    std::vector<std::vector<Pattern>> allowed(puzzle.side);
    for (int row = 0; row < puzzle.side; ++row) {
        for (Pattern pattern = 0; pattern < 1U << puzzle.side; ++pattern) {
            if (std::popcount(pattern) == puzzle.row_totals[row] &&
                (pattern & dots[row]) == dots[row] && (pattern & gaps[row]) == 0) {
                allowed[row].push_back(pattern);
            }
        }
    }
    return allowed;
}

// All that the rows filled so far mean for the rows below them.
struct Progress {
    int rows_filled = 0;
    Pattern last_row = 0;
    Counts shapes_left{};   // by length
    Counts dots_left{};     // by column
    Counts open_lengths{};  // by column: the length so far of a shape that may go on downward

    // Uses up the shapes that `pattern` completes. False if one of them is not on the list.
    bool take_shapes(Pattern pattern, int side) {
        for (int column = 0; column < side; ++column) {
            if (!has_dot(pattern, column)) {
                if (open_lengths[column] > 0 && --shapes_left[open_lengths[column]] < 0) {
                    return false;
                }
                open_lengths[column] = 0;
            } else if (!has_dot(pattern, column - 1)) {
                const int width = std::countr_one(pattern >> column);
                if (width == 1) {
                    ++open_lengths[column];
                } else if (--shapes_left[width] < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    // Adds a row. False if a column is now over its total or can no longer reach it.
    bool take_dots(Pattern pattern, int side) {
        ++rows_filled;
        last_row = pattern;
        for (int column = 0; column < side; ++column) {
            dots_left[column] -= has_dot(pattern, column);
            if (dots_left[column] < 0 || dots_left[column] > side - rows_filled) {
                return false;
            }
        }
        return true;
    }
};

class Search {
public:
    explicit Search(const Puzzle& puzzle)
        : side_(puzzle.side), allowed_(allowed_patterns(puzzle)), rows_(puzzle.side) {}

    // Fills the remaining rows, if that can be done.
    bool complete(const Progress& progress) {
        if (progress.rows_filled == side_) {
            // The dots add up, so if no shape is used too often then every one is used.
            return Progress(progress).take_shapes(0, side_);
        }
        // With no two dots corner to corner, shapes can neither touch nor bend.
        const Pattern corners = progress.last_row << 1 | progress.last_row >> 1;
        for (const Pattern pattern : allowed_[progress.rows_filled]) {
            if ((pattern & corners) != 0) {
                continue;
            }
            Progress next = progress;
            if (next.take_dots(pattern, side_) && next.take_shapes(pattern, side_) &&
                complete(next)) {
                rows_[progress.rows_filled] = pattern;
                return true;
            }
        }
        return false;
    }

    const std::vector<Pattern>& rows() const { return rows_; }

private:
    int side_;
    std::vector<std::vector<Pattern>> allowed_;
    std::vector<Pattern> rows_;
};

}  // namespace

int main() {
    const Puzzle puzzle = read_puzzle();
    Search search(puzzle);
    if (!search.complete({.shapes_left = puzzle.shapes, .dots_left = puzzle.column_totals})) {
        std::cerr << "the puzzle has no solution\n";
        return 1;
    }
    for (int row = 0; row < puzzle.side; ++row) {
        for (int column = 0; column < puzzle.side; ++column) {
            std::cout << (has_dot(search.rows()[row], column) ? '*' : puzzle.hints[row][column]);
        }
        std::cout << '\n';
    }
}
