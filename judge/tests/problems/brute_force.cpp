#include "brute_force.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>
#include <vector>

namespace judge::test::brute_force {
namespace {

using logic_dots::Board;
using logic_dots::Puzzle;
using Pair = std::pair<int, int>;

std::vector<Pair> read_pairs(std::istream& stream) {
    std::vector<Pair> pairs;
    for (Pair pair; stream >> pair.first >> pair.second;) pairs.push_back(pair);
    return pairs;
}

int count_closed_boxes(const std::set<Pair>& lines, int side) {
    int closed = 0;
    for (int dot = 0; dot < side * side; ++dot) {
        const int below = dot + side;
        closed += lines.contains({dot, dot + 1}) && lines.contains({below, below + 1}) &&
                  lines.contains({dot, below}) && lines.contains({dot + 1, below + 1});
    }
    return closed;
}

/// A puzzle with some of its shapes placed. Its totals count the dots still to come.
struct Attempt {
    Puzzle puzzle;
    Board board;

    bool place(int length, int top, int left, bool down) {
        const int bottom = down ? top + length - 1 : top;
        const int right = down ? left : left + length - 1;
        if (bottom >= puzzle.side || right >= puzzle.side) return false;
        for (int row = top - 1; row <= bottom + 1; ++row) {
            for (int column = left - 1; column <= right + 1; ++column) {
                if (logic_dots::has_dot(board, row, column)) return false;
            }
        }
        std::string symbols(length, down ? '|' : '-');
        symbols.front() = down ? 'v' : '>';
        symbols.back() = down ? '^' : '<';
        for (int i = 0; i < length; ++i) {
            const int row = down ? top + i : top;
            const int column = down ? left : left + i;
            board[row][column] = length == 1 ? '*' : symbols[i];
            if (--puzzle.row_totals[row] < 0 || --puzzle.column_totals[column] < 0) return false;
        }
        return true;
    }

    bool shows_every_hint() const {
        const auto squares = logic_dots::all_squares(puzzle.side);
        return std::all_of(squares.begin(), squares.end(), [&](logic_dots::Square square) {
            const char hint = logic_dots::at(puzzle.hints, square);
            return hint == ' ' || hint == logic_dots::at(board, square);
        });
    }
};

/// Shapes of one length are placed in reading order, from `first_square` on.
void place_the_rest(Attempt attempt, int first_square, std::set<Board>& solutions) {
    auto& shapes = attempt.puzzle.shapes;
    if (shapes.empty()) {
        if (attempt.shows_every_hint()) solutions.insert(attempt.board);
        return;
    }
    const int length = shapes.back().length;
    const bool last_of_length = --shapes.back().count == 0;
    if (last_of_length) shapes.pop_back();
    const int side = attempt.puzzle.side;
    for (int square = first_square; square < side * side; ++square) {
        for (const bool down : {false, true}) {
            Attempt next = attempt;
            if ((length > 1 || !down) && next.place(length, square / side, square % side, down)) {
                place_the_rest(std::move(next), last_of_length ? 0 : square + 1, solutions);
            }
        }
    }
}

}  // namespace

std::string dots_and_boxes(const std::string& input) {
    std::istringstream stream(input);
    const std::vector<Pair> moves = read_pairs(stream);
    int side = 0;  // the step from a dot to the one below it
    for (const auto& [from, to] : moves) side = std::max(side, std::abs(from - to));

    std::set<Pair> lines;
    std::array<int, 2> scores{};
    int passes = 0;
    for (const auto& [from, to] : moves) {
        lines.insert({{from, to}, {to, from}});
        const int gained = count_closed_boxes(lines, side) - scores[0] - scores[1];
        scores[passes % 2] += gained;
        passes += gained == 0;
    }
    return std::to_string(scores[0]) + ' ' + std::to_string(scores[1]) + '\n';
}

std::string rooks(const std::string& input) {
    std::istringstream stream(input);
    int side = 0;
    stream >> side;
    const std::vector<Pair> placed = read_pairs(stream);
    int safe = 0;
    for (int square = 0; square < side * side; ++square) {
        safe += std::none_of(placed.begin(), placed.end(), [&](const Pair& rook) {
            return rook.first == square / side || rook.second == square % side;
        });
    }
    return std::to_string(safe) + '\n';
}

std::set<Board> all_solutions(const Puzzle& puzzle) {
    Attempt attempt{puzzle, puzzle.hints};
    for (std::string& row : attempt.board) {
        std::replace_if(row.begin(), row.end(), logic_dots::is_dot, ' ');
    }
    std::sort(attempt.puzzle.shapes.begin(), attempt.puzzle.shapes.end(),
              [](const auto& a, const auto& b) { return a.length < b.length; });
    std::set<Board> solutions;
    place_the_rest(attempt, 0, solutions);
    return solutions;
}

bool is_among(const std::set<Board>& solutions, const Board& output) {
    const auto same_square = [](char truth, char printed) {
        return printed == truth || (printed == '*' && logic_dots::is_dot(truth));
    };
    const auto same_row = [&](const std::string& truth, const std::string& printed) {
        return std::equal(truth.begin(), truth.end(), printed.begin(), printed.end(), same_square);
    };
    return std::any_of(solutions.begin(), solutions.end(), [&](const Board& solution) {
        return std::equal(solution.begin(), solution.end(), output.begin(), output.end(), same_row);
    });
}

}  // namespace judge::test::brute_force
