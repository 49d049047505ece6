// Logic Dots, by constraint propagation on bitboards and two depth-first searches in turn.
// docs/solutions.md explains the method.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <iostream>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr int side = 10;              // A smaller board is padded with empty lines.
constexpr int line_count = 2 * side;  // The rows, then the columns.
constexpr int across = 0, down = 1;   // The directions. Hot loops over them are unrolled.

template <class T>
using PerLine = std::array<T, line_count>;
template <class T>
using PerLength = std::array<T, side + 1>;

// A set of squares. (row, column) is bit row * 11 + column: the spare column stops shifts wrapping.
using Squares = __uint128_t;
constexpr int stride = side + 1;
constexpr std::array<int, 2> steps = {1, stride};  // To the next square, by direction.

constexpr Squares only(int square) {
    return Squares{1} << square;
}

constexpr int line_through(int square, int direction) {
    return direction == across ? square / stride : side + square % stride;
}

constexpr int direction_of(int line) {
    return line < side ? across : down;
}

constexpr PerLine<Squares> squares_of = [] {
    PerLine<Squares> lines{};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            lines[row] |= only(row * stride + column);
            lines[side + column] |= only(row * stride + column);
        }
    }
    return lines;
}();

int first(Squares squares) {
    const uint64_t low = squares, high = squares >> 64;
    return low ? std::countr_zero(low) : 64 + std::countr_zero(high);
}

// No two bits of one line are 64 apart, so the two halves can be counted as one word.
int count_in_line(Squares squares) {
    return std::popcount(static_cast<uint64_t>(squares | squares >> 64));
}

// The neighbours on either side, in that direction.
Squares beside(Squares squares, int direction) {
    return squares << steps[direction] | squares >> steps[direction];
}

struct Shape {
    int length, direction, start;  // It starts at its top or left end.

    int line() const { return line_through(start, direction); }
    int crossed_line(int dot) const { return line_through(start, 1 - direction) + dot; }
};

// How many dead ends each line has caused lately. The search decides troublesome lines first.
using Blame = PerLine<float>;

// Counts the dots, or the gaps (empty squares), against the number that each line must hold.
struct Quota {
    PerLine<int8_t> left{};
    Squares counted = 0;
    Squares full_lines = 0;  // The squares of the lines that can take no more.

    void set(int line, int amount) {
        left[line] = amount;
        if (amount == 0) full_lines |= squares_of[line];
    }

    // Counts the squares that are new since the last call. Returns false if a line has too many.
    bool count(Squares squares, Blame& blame) {
        for (Squares fresh = squares & ~counted; fresh; fresh &= fresh - 1) {
#pragma GCC unroll 2
            for (const int direction : {across, down}) {
                const int line = line_through(first(fresh), direction);
                set(line, left[line] - 1);
                if (left[line] < 0) {
                    ++blame[line];
                    return false;
                }
            }
        }
        counted |= squares;
        return true;
    }
};

// A partly solved puzzle.
struct Board {
    Squares dots = 0, gaps = 0;  // The decided squares. A square in both is a contradiction.
    Squares placed = 0;          // The dots whose whole shape is known.
    Quota dot_quota, gap_quota;

    // The shapes that are still to place.
    PerLength<int8_t> fleet{};                   // How many there are.
    PerLength<std::array<Squares, 2>> starts{};  // Where they may start, by direction.
    PerLine<int8_t> unplaced{};                  // How many dots they must give each line.
    int longest = 0;                             // 0 once the puzzle is solved.

    Squares longest_starts(int line) const {
        return starts[longest][direction_of(line)] & squares_of[line];
    }

    // Also rules out the shapes that are too long to lie along the line.
    void set_unplaced(int line, int amount) {
        unplaced[line] = amount;
        for (int length = std::max(amount, 0) + 1; length <= longest; ++length) {
            starts[length][direction_of(line)] &= ~squares_of[line];
        }
    }

    void place(Shape shape) {
        set_unplaced(shape.line(), unplaced[shape.line()] - shape.length);
        Squares body = 0;
        for (int i = 0; i < shape.length; ++i) {
            body |= only(shape.start + i * steps[shape.direction]);
            set_unplaced(shape.crossed_line(i), unplaced[shape.crossed_line(i)] - 1);
        }

        const Squares widened = body | beside(body, across);
        gaps |= (widened | beside(widened, down)) & ~body;
        dots |= body;
        placed |= body;

        --fleet[shape.length];
        while (longest > 0 && fleet[longest] == 0) --longest;
    }
};

// A dot has gaps at its corners. A line that has all its dots is finished with gaps, and the other
// way round. Returns false at a dead end.
bool apply_totals(Board& board, Blame& blame) {
    do {
        board.gaps |= beside(beside(board.dots, across), down);
        if (board.dots & board.gaps) return false;
        if (!board.dot_quota.count(board.dots, blame)) return false;
        board.gaps |= board.dot_quota.full_lines & ~board.dots;
        if (!board.gap_quota.count(board.gaps, blame)) return false;
        board.dots |= board.gap_quota.full_lines & ~board.gaps;
    } while (board.dots != board.dot_quota.counted);
    return true;
}

// Drops the starts that no longer fit, and makes a gap of each square that no shape can cover.
// Returns the dots that at most one shape can cover.
Squares narrow_starts(Board& board) {
    Squares covered_once = 0, covered_twice = 0;
#pragma GCC unroll 2
    for (const int direction : {across, down}) {
        const int step = steps[direction];
        // A shape lies on usable squares, with no dot just before it or just after it.
        Squares usable = ~(board.gaps | board.placed | beside(board.dots, 1 - direction));
        Squares dot_after = board.dots;
        Squares fits = ~(board.dots << step);
        for (int length = 1; length <= board.longest; ++length) {
            fits &= usable;
            usable >>= step;
            dot_after >>= step;
            if (board.fleet[length] == 0) continue;

            board.starts[length][direction] &= fits & ~dot_after;
            Squares covered = board.starts[length][direction];
            for (int i = 0; i < length; ++i, covered <<= step) {
                covered_twice |= covered_once & covered;
                covered_once |= covered;
            }
        }
    }
    board.gaps |= ~(covered_once | board.placed);
    return board.dots & ~board.placed & ~covered_twice;
}

// Places the only shape that can cover each of the dots. A dot that is left without one, because
// the fleet runs out, fails in the next round of propagation.
void place_shapes_over(Squares dots, Board& board) {
#pragma GCC unroll 2
    for (const int direction : {across, down}) {
        Squares in_reach = dots;  // The starts from which this length covers one of them.
        for (int length = 1; length <= board.longest; ++length) {
            Squares starts = board.starts[length][direction] & in_reach;
            for (; starts && board.fleet[length] > 0; starts &= starts - 1) {
                board.place({length, direction, first(starts)});
            }
            in_reach |= in_reach >> steps[direction];
        }
    }
}

// Whether the lines have enough unplaced dots to hold all the longest shapes.
bool longest_shapes_fit(const Board& board) {
    int room = 0;
    for (int line = 0; line < line_count; ++line) {
        if (board.longest_starts(line)) room += board.unplaced[line] / board.longest;
    }
    return room >= board.fleet[board.longest];
}

// Shapes do not touch, so each needs grid points of its own: the corners of its squares. Those on
// one grid line belong to the two lines beside it, and number at most two for each of their dots.
bool corners_fit(const Board& board, int direction) {
    int needed = 0;
    for (int length = 1; length <= board.longest; ++length) {
        needed += board.fleet[length] * 2 * (length + 1);
    }

    // A grid point has the bit of the square whose top left corner it is.
    Squares free_points = ~(board.gaps | board.placed);
    free_points |= free_points << steps[across];
    free_points |= free_points << steps[down];

    const int first_line = direction * side;
    Squares grid_line = squares_of[first_line] | only(side * steps[direction]);
    for (int i = 0; i <= side; ++i, grid_line <<= steps[1 - direction]) {
        const int dots_before = i > 0 ? board.unplaced[first_line + i - 1] : 0;
        const int dots_after = i < side ? board.unplaced[first_line + i] : 0;
        needed -= std::min(count_in_line(free_points & grid_line), 2 * (dots_before + dots_after));
    }
    return needed <= 0;
}

bool fleet_fits(const Board& board) {
    return longest_shapes_fit(board) && corners_fit(board, across) && corners_fit(board, down);
}

// Applies every rule until none adds anything. Returns false at a dead end.
bool propagate(Board& board, Blame& blame) {
    while (apply_totals(board, blame)) {
        const Squares gaps_before = board.gaps;
        if (const Squares forced = narrow_starts(board)) {
            place_shapes_over(forced, board);
        } else if (board.gaps == gaps_before) {
            return board.longest == 0 || fleet_fits(board);
        }
    }
    return false;
}

// The line with the most blame and the fewest ways left to fill it, in proportion to its weight.
// A line of weight 0, or false, is passed over.
int most_urgent_line(const Board& board, const Blame& blame, auto weight) {
    int best = 0;
    float highest = 0;
    for (int line = 0; line < line_count; ++line) {
        const int freedom = (board.dot_quota.left[line] + 1) * (board.gap_quota.left[line] + 1);
        const float urgency = weight(line) * (blame[line] + 1) / freedom;
        if (urgency > highest) {
            highest = urgency;
            best = line;
        }
    }
    return best;
}

// A place for a longest shape: along the most urgent line, where it crosses the fullest lines.
Shape choose_shape(const Board& board, const Blame& blame) {
    // The shape settles most in a line that it nearly uses up.
    const int line = most_urgent_line(board, blame, [&](int candidate) {
        const float dots = board.unplaced[candidate] + 1;
        return board.longest_starts(candidate) ? 1 / (dots * dots) : 0;
    });

    Shape best{};
    double best_odds = -1;
    for (Squares starts = board.longest_starts(line); starts; starts &= starts - 1) {
        const Shape shape{board.longest, direction_of(line), first(starts)};
        double odds = 1;
        for (int i = 0; i < shape.length; ++i) odds *= board.unplaced[shape.crossed_line(i)];
        if (odds > best_odds) {
            best_odds = odds;
            best = shape;
        }
    }
    return best;
}

// The undecided square where the most urgent line meets its most urgent crossing.
Squares choose_square(const Board& board, const Blame& blame) {
    const auto is_unfinished = [&](int line) { return board.dot_quota.left[line] > 0; };
    const int line = most_urgent_line(board, blame, is_unfinished);
    const Squares choices = squares_of[line] & ~(board.dots | board.gaps);
    const auto crosses = [&](int other) { return other != line && (choices & squares_of[other]); };
    return choices & squares_of[most_urgent_line(board, blame, crosses)];
}

// Returns a copy of `board` with the shape placed, and rules the shape out on `board` itself.
Board guess_shape(Board& board, Shape shape) {
    Board guess = board;
    guess.place(shape);
    board.starts[shape.length][shape.direction] &= ~only(shape.start);
    return guess;
}

// Returns a copy of `board` with a dot on the square, and makes it a gap on `board` itself.
Board guess_dot(Board& board, Squares square) {
    Board guess = board;
    guess.dots |= square;
    board.gaps |= square;
    return guess;
}

enum class Strategy { long_shapes_first, square_by_square };

bool has_mostly_singles(const Board& board) {
    return 2 * board.fleet[1] > std::reduce(board.fleet.begin(), board.fleet.end(), 0);
}

Board make_guess(Board& board, const Blame& blame, Strategy strategy) {
    if (strategy == Strategy::long_shapes_first && board.longest >= 3) {
        return guess_shape(board, choose_shape(board, blame));
    }
    const Squares square = choose_square(board, blame);
    const bool likely_single = has_mostly_singles(board) && (board.starts[1][across] & square);
    if (strategy == Strategy::square_by_square && likely_single) {
        return guess_shape(board, {1, across, first(square)});
    }
    return guess_dot(board, square);
}

// A depth-first search that can pause. It drops only dead ends, so it misses no solution.
struct Search {
    Strategy strategy;
    int boards_per_dive;
    std::deque<Board> pending;

    // Goes on for a short while, and returns the dots of a solution if it meets one.
    std::optional<Squares> dive(Blame& blame) {
        // Start from the oldest open branch, so that one bad early guess cannot hold the search up.
        pending.push_back(pending.front());
        pending.pop_front();

        for (int i = 0; i < boards_per_dive && !pending.empty(); ++i) {
            Board& board = pending.back();
            if (!propagate(board, blame)) {
                pending.pop_back();
            } else if (board.longest == 0) {
                return board.dots;
            } else {
                pending.push_back(make_guess(board, blame, strategy));
            }
        }
        return std::nullopt;
    }
};

// Each strategy is slow on a few puzzles, but seldom on the same ones, so the two take turns.
std::optional<Squares> solve(const Board& puzzle) {
    constexpr float blame_decay = 0.9F;
    std::array searches = {Search{Strategy::long_shapes_first, 128, {puzzle}},
                           Search{Strategy::square_by_square, 64, {puzzle}}};
    Blame blame{};
    for (;;) {
        for (Search& search : searches) {
            const std::optional<Squares> solution = search.dive(blame);
            if (solution || search.pending.empty()) return solution;
            for (float& amount : blame) amount *= blame_decay;
        }
    }
}

// A hint is a dot, and says of each of its four neighbours whether it is one too.
void apply_hint(Board& board, char hint, Squares square) {
    const auto decide = [&](Squares neighbour, std::string_view joined_by) {
        (joined_by.find(hint) != std::string_view::npos ? board.dots : board.gaps) |= neighbour;
    };
    board.dots |= square;
    decide(square >> 1, "<-");
    decide(square << 1, ">-");
    decide(square >> stride, "^|");
    decide(square << stride, "v|");
}

Board empty_board(const PerLength<int8_t>& fleet, const PerLine<int>& totals) {
    Squares everywhere = 0;
    for (const Squares line : squares_of) everywhere |= line;

    Board board;
    board.gaps = board.gap_quota.counted = ~everywhere;
    board.fleet = fleet;
    for (int length = 1; length <= side; ++length) {
        if (fleet[length] > 0) board.longest = length;
    }
    board.starts.fill({everywhere, everywhere});
    board.starts[1][down] = 0;  // A single dot counts as lying across.
    for (int line = 0; line < line_count; ++line) {
        board.set_unplaced(line, totals[line]);
        board.dot_quota.set(line, totals[line]);
        board.gap_quota.set(line, side - totals[line]);
    }
    return board;
}

std::istringstream read_line() {
    std::string line;
    std::getline(std::cin, line);
    return std::istringstream(line);
}

// Stores the rows of the input in `picture`, for the answer to be drawn on.
Board read_puzzle(std::vector<std::string>& picture) {
    PerLength<int8_t> fleet{};
    int length = 0, amount = 0, rows = 0;
    char times = 0;
    for (auto shapes = read_line(); shapes >> length >> times >> amount;) fleet.at(length) = amount;

    PerLine<int> totals{};
    for (int line : {side, 0}) {  // The columns come first.
        for (auto numbers = read_line(); numbers >> amount;) totals.at(line++) = amount;
    }

    Board board = empty_board(fleet, totals);
    read_line() >> rows;
    for (int row = 0; row < rows; ++row) {
        picture.push_back(read_line().str());
        for (int column = 0; column < rows; ++column) {
            const char symbol = picture[row].at(column);
            const Squares square = only(row * stride + column);
            if (symbol == '#') board.gaps |= square;
            if (symbol != '#' && symbol != ' ') apply_hint(board, symbol, square);
        }
    }
    return board;
}

}  // namespace

int main() {
    std::vector<std::string> picture;
    const std::optional<Squares> solution = solve(read_puzzle(picture));
    if (!solution) {
        std::cerr << "the puzzle has no solution\n";
        return 1;
    }
    for (Squares dots = *solution; dots; dots &= dots - 1) {
        picture[first(dots) / stride][first(dots) % stride] = '*';
    }
    for (const std::string& row : picture) std::cout << row << '\n';
}
