// Logic Dots, by two complete searches that take turns on a growing budget. Each is slow on a few
// boards, but seldom on the same ones.
//   probe   deduces squares on bitboards and guesses depth first. It settles most boards at once.
//   beam    fills the board row by row, keeping the partial boards with the most completions.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr int max_side = 10, max_shapes = 25;
constexpr unsigned full_row = (1U << max_side) - 1;

template <class T>
using PerLine = std::array<T, max_side + 1>;  // The spare entry is an empty line past the edge.
template <class T>
using PerLength = std::array<T, max_side + 1>;
using Grid = PerLine<unsigned>;  // Bit c of a row stands for column c.

// Small numbers side by side in one word, so that one subtraction acts on them all.
template <int width>
struct Packed {
    uint64_t word = 0;

    int operator[](int i) const { return static_cast<int>(word >> i * width & ((1 << width) - 1)); }
    void add(int i, int amount) { word += static_cast<uint64_t>(amount) << i * width; }
    bool operator==(const Packed&) const = default;
};
using ColumnCounts = Packed<4>;

// How many shapes there are of each length.
struct Fleet {
    Packed<6> counts;

    int operator[](int length) const { return counts[length - 1]; }
    void add(int length, int amount) { counts.add(length - 1, amount); }
    // A count below zero sets the top bit of its field.
    bool overdrawn() const { return (counts.word & 0x820820820820820) != 0; }
    bool operator==(const Fleet&) const = default;
};

// A quarter turn clockwise.
Grid turned(const Grid& grid, int side) {
    Grid result{};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            result[column] |= (grid[row] >> column & 1) << (side - 1 - row);
        }
    }
    return result;
}

struct Puzzle {
    int side = 0, longest = 0;
    Fleet fleet;
    PerLine<int> row_totals{}, column_totals{};
    Grid dots{}, gaps{};  // What the hints settle.

    void turn() {
        std::swap(row_totals, column_totals);
        std::reverse(column_totals.begin(), column_totals.begin() + side);
        dots = turned(dots, side);
        gaps = turned(gaps, side);
    }

    bool hints_allow(int row, unsigned pattern, unsigned columns) const {
        return (((dots[row] & ~pattern) | (gaps[row] & pattern)) & columns) == 0;
    }
};

namespace probe {

// Square (row, column) is bit row * 11 + column: the spare column keeps shifts from wrapping.
using Bits = __uint128_t;
constexpr int stride = max_side + 1, line_masks = 1 << max_side;
constexpr int line_count = 2 * max_side;  // The rows, then the columns.
constexpr int across = 0, down = 1;
constexpr std::array<int, 2> steps = {1, stride};

// upright[mask] is the row `mask` stood up in the first column.
constexpr auto upright = [] {
    std::array<Bits, line_masks> table{};
    for (int i = 1; i < line_masks; ++i) table[i] = table[i / 2] << stride | i % 2;
    return table;
}();

// room_table[longest][mask] is the most dots that fit on `mask` with no run longer than `longest`.
constexpr auto room_table = [] {
    std::array<std::array<uint8_t, line_masks>, max_side + 1> table{};
    for (int longest = 1; longest <= max_side; ++longest) {
        for (unsigned mask = 1; mask < line_masks; ++mask) {
            const int run = std::min(std::countr_one(mask), longest);
            table[longest][mask] = run + table[longest][mask >> (run + 1)];
        }
    }
    return table;
}();

Bits bit(int square) {
    return Bits{1} << square;
}

// Faster than std::popcount where the compiler may not assume the instruction.
int count(unsigned mask) {
    return room_table[max_side][mask];
}

int line_through(int square, int way) {
    return way ? max_side + square % stride : square / stride;
}

Bits beside(Bits squares, int way) {
    return squares << steps[way] | squares >> steps[way];
}

int first(Bits squares) {
    const uint64_t low = squares, high = squares >> 64;
    return low ? std::countr_zero(low) : 64 + std::countr_zero(high);
}

int size(Bits squares) {
    return std::popcount<uint64_t>(squares) + std::popcount<uint64_t>(squares >> 64);
}

Bits on_line(int line, unsigned mask) {
    return line < max_side ? Bits{mask} << line * stride : upright[mask] << (line - max_side);
}

using Lines = std::array<uint16_t, line_count>;

Lines split_into_lines(Bits squares) {
    Lines lines;
    Bits turned = 0;
#pragma GCC unroll 10
    for (int i = 0; i < max_side; ++i) {
        lines[i] = (squares >> i * stride) % line_masks;
        turned |= upright[lines[i]] << i;
    }
#pragma GCC unroll 10
    for (int i = 0; i < max_side; ++i) lines[max_side + i] = (turned >> i * stride) % line_masks;
    return lines;
}

struct Shape {
    int length, way, start;
};

// A partly solved board. A shape that has been placed counts nowhere but in `placed`.
struct Board {
    Bits placed = 0;
    Bits open = 0;                                           // Squares that may hold a dot...
    Bits dots = 0;                                           // ...and those of them that must.
    std::array<std::array<Bits, 2>, max_side + 1> starts{};  // By length and way.
    std::array<int8_t, max_side + 1> unused{};               // Shapes left, by length.
    std::array<int8_t, line_count> need{};                   // Dots left, by line.
    int longest = 0;                                         // Of the shapes left; 0 once solved.
    Lines open_on{}, dots_on{};                              // Current after propagate().

    int undecided(int line) const { return count(open_on[line] ^ dots_on[line]); }
    int missing(int line) const { return need[line] - count(dots_on[line]); }

    // Spends dots of a line, and rules out the shapes that have become too long for it.
    void spend(int line, int spent) {
        need[line] -= spent;
        for (int length = std::max<int>(need[line], 0) + 1; length <= longest; ++length) {
            starts[length][line / max_side] &= ~on_line(line, line_masks - 1);
        }
    }

    void forbid(Shape shape) { starts[shape.length][shape.way] &= ~bit(shape.start); }

    bool place(Shape shape) {
        const unsigned run = (1U << shape.length) - 1;
        const Bits body = (shape.way == down ? upright[run] : run) << shape.start;
        if ((body & ~open) || unused[shape.length]-- == 0) return false;
        const Bits wide = body | beside(body, across);
        open &= ~(wide | beside(wide, down));
        dots &= ~body;
        placed |= body;
        spend(line_through(shape.start, shape.way), shape.length);
        const int crossed = line_through(shape.start, 1 - shape.way);
        for (int i = 0; i < shape.length; ++i) spend(crossed + i, 1);
        while (longest > 0 && unused[longest] == 0) --longest;
        return true;
    }
};

// How often each line has caused a dead end: the probe decides troublesome lines first.
using Blame = std::array<float, line_count>;

// Empties the lines that have all their dots, and fills those that have no room to spare.
bool apply_totals(Board& board, Blame& blame) {
    board.open_on = split_into_lines(board.open);
    board.dots_on = split_into_lines(board.dots);
    const auto& room = room_table[board.longest];
    unsigned tight = 0;
    for (int line = 0; line < line_count; ++line) {
        const int spare_room = room[board.open_on[line]] - board.need[line];
        const int slack = std::min(board.missing(line), spare_room);
        tight |= (slack < (board.open_on[line] != board.dots_on[line])) << line;
    }
    for (; tight; tight &= tight - 1) {
        const int line = std::countr_zero(tight);
        const unsigned open = board.open_on[line], undecided = open ^ board.dots_on[line];
        if (board.missing(line) < 0 || room[open] < board.need[line]) {
            ++blame[line];
            return false;
        }
        if (board.missing(line) == 0) {
            board.open &= ~on_line(line, undecided);
            continue;
        }
        unsigned forced = 0;
        for (unsigned square = 1; square < line_masks; square *= 2) {
            forced |= room[open & ~square] < board.need[line] ? square : 0;
        }
        board.dots |= on_line(line, forced);
    }
    return true;
}

// Drops the starts that no longer fit, and closes the squares that no shape can reach.
// Returns the dots that only one shape can cover.
Bits apply_shapes(Board& board) {
    Bits once = 0, twice = 0;
#pragma GCC unroll 2
    for (const int way : {across, down}) {
        const int step = steps[way];
        // For each start: its squares are usable so far, and no dot lies just before or after.
        Bits usable = board.open & ~beside(board.dots, 1 - way);
        Bits fits = ~(board.dots << step), after = board.dots >> step;
        for (int length = 1; length <= board.longest; ++length, usable >>= step, after >>= step) {
            fits &= usable;
            if (board.unused[length] == 0) continue;
            Bits covered = board.starts[length][way] &= fits & ~after;
            for (int i = 0; i < length; ++i, covered <<= step) {
                twice |= once & covered;
                once |= covered;
            }
        }
    }
    board.open = once;
    return board.dots & ~twice;
}

bool place_shapes_over(Bits squares, Board& board) {
    for (const int way : {across, down}) {
        Bits reach = squares;
        for (int length = 1; length <= board.longest; ++length, reach |= reach >> steps[way]) {
            if (board.unused[length] == 0) continue;
            for (Bits starts = board.starts[length][way] & reach; starts; starts &= starts - 1) {
                if (!board.place({length, way, first(starts)})) return false;
            }
        }
    }
    return true;
}

// Applies every rule until none adds anything. Returns false at a dead end.
bool propagate(Board& board, Blame& blame) {
    for (;;) {
        board.open &= ~beside(beside(board.dots, across), down);
        const Bits settled = apply_shapes(board);
        if (const Bits stranded = board.dots & ~board.open) {
            blame[line_through(first(stranded), across)] += 0.5F;
            blame[line_through(first(stranded), down)] += 0.5F;
            return false;
        }
        if (settled && !place_shapes_over(settled, board)) return false;
        const Bits open = board.open, dots = board.dots;
        if (!apply_totals(board, blame)) return false;
        if (!settled && open == board.open && dots == board.dots) return true;
    }
}

enum class Outcome { solved, impossible, unknown };

// A depth-first search that gives up after a set number of guesses.
struct Search {
    Blame blame{};
    int guesses_left = 0;
    Bits solution = 0;

    float urgency(const Board& board, int line) const {
        return (blame[line] + 1) / (board.undecided(line) + 0.1F);
    }

    // The undecided square where the most urgent line meets its most urgent crossing.
    Bits choose_square(const Board& board) const {
        std::array<float, line_count> score{};
        for (int i = 0; i < line_count; ++i)
            score[i] = board.missing(i) > 0 ? urgency(board, i) : 0;
        const int line = std::max_element(score.begin(), score.end()) - score.begin();
        const float* crossing = &score[line < max_side ? max_side : 0];
        unsigned rest = board.open_on[line] ^ board.dots_on[line];
        int best = std::countr_zero(rest);
        while (rest &= rest - 1) {
            if (crossing[std::countr_zero(rest)] > crossing[best]) best = std::countr_zero(rest);
        }
        return on_line(line, 1U << best);
    }

    // Leaves in `board` what it proves on the way.
    Outcome run(Board& board) {
        while (propagate(board, blame)) {
            solution = board.placed;
            if (board.longest == 0) return Outcome::solved;
            const auto& starts = board.starts[board.longest];
            const int spare_starts =
                size(starts[across]) + size(starts[down]) - board.unused[board.longest];
            if (spare_starts < 0) break;
            if (--guesses_left < 0) return Outcome::unknown;
            Board guess = board;
            if (spare_starts < 2 * (board.longest - 1)) {  // The longest shape has little choice.
                const int way = starts[across] ? across : down;
                const Shape shape{board.longest, way, first(starts[way])};
                if (guess.place(shape)) {
                    if (const Outcome end = run(guess); end != Outcome::impossible) return end;
                }
                board.forbid(shape);
            } else {
                const Bits square = choose_square(board);
                guess.dots |= square;
                if (const Outcome end = run(guess); end != Outcome::impossible) return end;
                board.open &= ~square;
            }
        }
        return Outcome::impossible;
    }
};

Board board_of(const Puzzle& puzzle) {
    Board board{.longest = puzzle.longest};
    for (int i = 0; i < max_side; ++i) {
        board.unused[i + 1] = puzzle.fleet[i + 1];
        board.need[i] = puzzle.row_totals[i];
        board.need[max_side + i] = puzzle.column_totals[i];
    }
    for (int row = 0; row < puzzle.side; ++row) {
        board.open |= on_line(row, ((1U << puzzle.side) - 1) & ~puzzle.gaps[row]);
        board.dots |= on_line(row, puzzle.dots[row]);
    }
    board.starts.fill({board.open, board.open});
    board.starts[1][down] = 0;  // A single dot counts as lying across.
    for (int line = 0; line < line_count; ++line) board.spend(line, 0);
    return board;
}

Grid grid_of(Bits squares) {
    Grid grid{};
    std::copy_n(split_into_lines(squares).begin(), max_side, grid.begin());
    return grid;
}

}  // namespace probe

// An estimate here is zero only at a true dead end, so a beam that is wide enough misses nothing.
namespace beam {

// With no two dots corner to corner, shapes can neither touch nor bend.
unsigned beside(unsigned pattern) {
    return pattern << 1 | pattern >> 1;
}

// Counts the ways to finish one column, or two adjacent ones, as if there were no others.
// Each two dots that join multiply a way by `bond`, which so sets the taste for long shapes.
class Strip {
public:
    using Ways = std::array<double, 4>;  // By the strip's dots in one row: bit 0 is the left one.

    Strip(const Puzzle& puzzle, int column, int width, double bond)
        : rows_(puzzle.side),
          lefts_(puzzle.column_totals[column] + 1),
          rights_(width == 2 ? puzzle.column_totals[column + 1] + 1 : 1),
          ways_((rows_ + 1) * lefts_ * rights_) {
        const unsigned all = (1U << width) - 1;
        ways_[index(rows_, 0, 0)][0] = 1;
        for (int row = rows_ - 1; row >= 0; --row) {
            const Ways weight = row_weights(puzzle.row_totals[row + 1], bond);
            for (unsigned here = 0; here <= all; ++here) {
                if (!puzzle.hints_allow(row, here << column, all << column)) continue;
                for (unsigned below = 0; below <= all; ++below) {
                    if (below & beside(here)) continue;
                    add_step(row, here, below, weight[below] * (here & below ? bond : 1));
                }
            }
        }
    }

    // The ways to fill the rows after `row`, if it and they must hold `left` and `right` dots.
    const Ways& ways(int row, int left, int right) const { return ways_[index(row, left, right)]; }

    void divide_by(const Strip& right_column) {
        for (int row = 0; row < rows_; ++row) {
            for (int right = 0; right < rights_; ++right) {
                const Ways& divisor = right_column.ways(row, right, 0);
                for (int left = 0; left < lefts_; ++left) {
                    Ways& ways = ways_[index(row, left, right)];
                    for (int here = 0; here < 4; ++here) {
                        if (ways[here] > 0) ways[here] /= divisor[here / 2];
                    }
                }
            }
        }
    }

private:
    // All that a strip knows of a row's total: the fuller the row, the likelier a dot.
    static Ways row_weights(int total, double bond) {
        const double dot = total / (max_side + 1.0 - total);
        return {1, dot, dot, total > 1 ? dot * dot * bond * (total - 1) / total : 0};
    }

    int index(int row, int left, int right) const {
        return (row * lefts_ + left) * rights_ + right;
    }

    void add_step(int row, unsigned here, unsigned below, double weight) {
        const int on_left = (here & 1) != 0, on_right = (here & 2) != 0;
        for (int left = on_left; left < lefts_; ++left) {
            for (int right = on_right; right < rights_; ++right) {
                ways_[index(row, left, right)][here] +=
                    weight * ways(row + 1, left - on_left, right - on_right)[below];
            }
        }
    }

    int rows_, lefts_, rights_;
    std::vector<Ways> ways_;
};

// The product of these strips estimates the ways to finish every column: each pair of neighbours,
// divided by the column that it shares with the next pair.
std::vector<Strip> chain_of_strips(const Puzzle& puzzle, double bond) {
    std::vector<Strip> strips;
    for (int column = 0; column < puzzle.side; ++column) {
        strips.emplace_back(puzzle, column, 2, bond).divide_by(Strip(puzzle, column + 1, 1, bond));
    }
    return strips;
}

// The board down to some row.
struct Partial {
    double promise = 1;    // In proportion to the estimated number of completions.
    Fleet unused;          // Includes the shapes that may still grow.
    ColumnCounts need;     // Dots left.
    ColumnCounts growing;  // The length so far of a shape that may go on downward.
    __uint128_t rows = 0;  // max_side bits each, the last row lowest.

    unsigned last_row() const { return rows & full_row; }

    bool has_future_of(const Partial& other) const {
        return need == other.need && unused == other.unused && growing == other.growing &&
               last_row() == other.last_row();
    }

    void end_shape(int column) {
        if (growing[column] == 0) return;
        unused.add(growing[column], -1);
        growing.add(column, -growing[column]);
    }
};

// Estimates how likely the rows from `first_row` on are to hold just the unused shapes, taking the
// number of each length to be Poisson distributed.
class ShapeOdds {
public:
    ShapeOdds(const Puzzle& puzzle, int first_row, double bond) : longest_(puzzle.longest) {
        for (int length = 1; length <= longest_; ++length) {
            const double rate = (sites(puzzle, first_row, length) + 0.1) * 2 / bond;
            growth_[length] = 1 / (2 * bond * rate);
            auto& odds = odds_[length];
            odds[0] = 1;
            for (int n = 1; n <= puzzle.fleet[length]; ++n) odds.at(n) = odds[n - 1] * rate / n;
        }
    }

    double of(const Partial& board) const {
        double odds = 1;
        for (int length = 1; length <= longest_; ++length) {
            odds *= odds_[length][board.unused[length]];
        }
        // A growing shape must become one of the unused ones.
        for (unsigned rest = board.last_row(); rest; rest &= rest - 1) {
            const int column = std::countr_zero(rest), so_far = board.growing[column];
            if (so_far == 0) continue;
            const int limit = std::min(longest_, so_far + board.need[column]);
            double choices = 0;
            for (int length = so_far; length <= limit; ++length) {
                choices += board.unused[length] * growth_[length];
            }
            odds *= choices;
        }
        return odds;
    }

private:
    // The room for a shape, across and down, with an average row as the unit.
    static double sites(const Puzzle& puzzle, int first_row, int length) {
        const auto& totals = puzzle.row_totals;
        const int rows = puzzle.side - first_row;
        double dots = 0, sum = 0;
        for (int row = first_row; row < puzzle.side; ++row) dots += totals[row];
        if (length == 1 || dots == 0) return rows;
        for (int row = first_row; row < puzzle.side; ++row) {
            double across = 1, down = 1;
            for (int i = 0; i < length; ++i) {
                across *= (totals[row] - i) * rows / dots;
                down *= totals[std::min(row + i, max_side)] * rows / dots;
            }
            sum += across + down;
        }
        return 2 * sum;
    }

    int longest_;
    PerLength<double> growth_{};  // The odds that a growing shape is one given unused shape.
    PerLength<std::array<double, max_shapes + 1>> odds_{};
};

// One way to fill a row.
struct Pattern {
    unsigned dots = 0;
    unsigned lone_dots = 0;  // Those in no shape across.
    Fleet across;
    ColumnCounts by_column;
};

std::vector<Pattern> patterns_for(const Puzzle& puzzle, int row) {
    std::vector<Pattern> patterns;
    for (unsigned dots = 0; dots < 1U << puzzle.side; ++dots) {
        if (std::popcount(dots) != puzzle.row_totals[row]) continue;
        if (!puzzle.hints_allow(row, dots, full_row)) continue;
        Pattern pattern{dots, dots & ~beside(dots), {}, {}};
        for (unsigned rest = dots; rest; rest &= rest - 1) {
            pattern.by_column.add(std::countr_zero(rest), 1);
        }
        for (unsigned starts = dots & dots >> 1 & ~(dots << 1); starts; starts &= starts - 1) {
            pattern.across.add(std::countr_one(dots >> std::countr_zero(starts)), 1);
        }
        patterns.push_back(pattern);
    }
    return patterns;
}

Partial extended(Partial board, const Pattern& pattern) {
    board.need.word -= pattern.by_column.word;
    board.unused.counts.word -= pattern.across.counts.word;
    for (unsigned ended = board.last_row() & ~pattern.dots; ended; ended &= ended - 1) {
        board.end_shape(std::countr_zero(ended));
    }
    for (unsigned lone = pattern.lone_dots; lone; lone &= lone - 1) {
        const int column = std::countr_zero(lone);
        board.growing.add(column, 1);
        if (board.need[column] == 0) board.end_shape(column);
    }
    board.rows = board.rows << max_side | pattern.dots;
    return board;
}

// Keeps the `width` most promising of the boards that it is offered.
class Beam {
public:
    explicit Beam(std::size_t width) : width_(width) {}

    void offer(const Partial& board) {
        if (board.promise <= bar_) return;
        boards_.push_back(board);
        if (boards_.size() == 2 * width_) trim();
    }

    std::vector<Partial> take_best() {
        trim();
        std::sort(boards_.begin(), boards_.end(), more_promising);
        const auto alike = [](const Partial& a, const Partial& b) { return a.has_future_of(b); };
        boards_.erase(std::unique(boards_.begin(), boards_.end(), alike), boards_.end());
        return std::move(boards_);
    }

    bool overflowed() const { return bar_ > 0; }

private:
    static constexpr auto more_promising = [](const Partial& a, const Partial& b) {
        return a.promise > b.promise;
    };

    void trim() {
        if (boards_.size() <= width_) return;
        const auto cut = boards_.begin() + static_cast<std::ptrdiff_t>(width_);
        std::nth_element(boards_.begin(), cut, boards_.end(), more_promising);
        bar_ = cut->promise;
        boards_.resize(width_);
    }

    std::size_t width_;
    double bar_ = 0;
    std::vector<Partial> boards_;
};

// Offers the beam every way to add `row` to one of the boards.
void add_row(const Puzzle& puzzle, const std::vector<Strip>& strips, const ShapeOdds& shape_odds,
             int row, const std::vector<Partial>& boards, Beam& beam) {
    const std::vector<Pattern> patterns = patterns_for(puzzle, row);
    std::vector<const Pattern*> fitting(patterns.size());
    for (const Partial& board : boards) {
        PerLine<const Strip::Ways*> ways{};
        unsigned banned = beside(board.last_row()), forced = 0;
        for (int column = 0; column < puzzle.side; ++column) {
            ways[column] = &strips[column].ways(row, board.need[column], board.need[column + 1]);
            const int so_far = board.growing[column];
            banned |= unsigned{board.need[column] == 0} << column;
            forced |= unsigned{so_far > 0 && board.unused[so_far] == 0} << column;
        }
        int count = 0;
        for (const Pattern& pattern : patterns) {  // No branch: it could not be predicted.
            fitting[count] = &pattern;
            count += ((pattern.dots & banned) | (forced & ~pattern.dots)) == 0;
        }
        for (int i = 0; i < count; ++i) {
            double column_ways = 1;
            for (int column = 0; column < puzzle.side; ++column) {
                column_ways *= (*ways[column])[fitting[i]->dots >> column & 3];
            }
            if (column_ways == 0) continue;
            Partial next = extended(board, *fitting[i]);
            if (next.unused.overdrawn()) continue;
            next.promise = column_ways * shape_odds.of(next);
            beam.offer(next);
        }
    }
}

struct Sweep {
    std::optional<Grid> solution;
    bool exhaustive = true;
};

Sweep sweep(const Puzzle& puzzle, std::size_t width, double bond) {
    const std::vector<Strip> strips = chain_of_strips(puzzle, bond);
    std::vector<Partial> boards(1);
    boards[0].unused = puzzle.fleet;
    for (int i = 0; i < puzzle.side; ++i) boards[0].need.add(i, puzzle.column_totals[i]);
    Sweep result;
    for (int row = 0; row < puzzle.side; ++row) {
        Beam beam(width);
        add_row(puzzle, strips, ShapeOdds(puzzle, row + 1, bond), row, boards, beam);
        boards = beam.take_best();
        if (beam.overflowed()) result.exhaustive = false;
        if (boards.empty()) return result;
    }
    // The dots add up, so if no shape is used too often then every one is used.
    Grid& grid = result.solution.emplace();
    for (int row = puzzle.side - 1; row >= 0; --row, boards[0].rows >>= max_side) {
        grid[row] = boards[0].last_row();
    }
    return result;
}

}  // namespace beam

std::optional<Grid> solve(Puzzle puzzle) {
    // No one edge or bond suits every board, so the sweeps go through all twelve pairs of them.
    constexpr std::array bonds = {3.0, 6.0, 1.5};
    constexpr int guesses_per_width = 4;  // Gives the two searches similar shares of the time.
    probe::Board board = probe::board_of(puzzle);
    probe::Search search;
    for (int turns = 0, width = 64;; ++turns, width += width / 3, puzzle.turn()) {
        search.guesses_left = guesses_per_width * width;
        const probe::Outcome end = search.run(board);
        if (end == probe::Outcome::solved) return probe::grid_of(search.solution);
        if (end == probe::Outcome::impossible) return std::nullopt;

        auto [solution, exhaustive] = beam::sweep(puzzle, width, bonds[turns % bonds.size()]);
        for (; solution && turns % 4 != 0; ++turns) solution = turned(*solution, puzzle.side);
        if (solution || exhaustive) return solution;
    }
}

// A hint is a dot, and says of each of its four neighbours whether it is one too.
void apply_hint(Puzzle& puzzle, char hint, int row, unsigned square) {
    const auto settle = [&](std::string_view joined_by, int next_row, unsigned next_square) {
        const bool joined = joined_by.find(hint) != std::string_view::npos;
        if (next_row >= 0) (joined ? puzzle.dots : puzzle.gaps)[next_row] |= next_square;
    };
    puzzle.dots[row] |= square;
    settle("<-", row, square >> 1);
    settle(">-", row, square << 1);
    settle("^|", row - 1, square);
    settle("v|", row + 1, square);
}

std::istringstream read_line() {
    std::string line;
    std::getline(std::cin, line);
    return std::istringstream(line);
}

Puzzle read_puzzle(std::vector<std::string>& picture) {
    Puzzle puzzle;
    int length = 0, amount = 0;
    char times = 0;
    for (auto shapes = read_line(); shapes >> length >> times >> amount;) {
        puzzle.fleet.add(length, amount);
        puzzle.longest = std::max(puzzle.longest, length);
    }
    for (auto* totals : {&puzzle.column_totals, &puzzle.row_totals}) {
        auto line = read_line();
        for (int i = 0; line >> amount; ++i) totals->at(i) = amount;
    }
    read_line() >> puzzle.side;
    for (int row = 0; row < puzzle.side; ++row) {
        picture.push_back(read_line().str());
        for (int column = 0; column < puzzle.side; ++column) {
            const char symbol = picture[row].at(column);
            if (symbol == '#') puzzle.gaps[row] |= 1U << column;
            if (symbol != '#' && symbol != ' ') apply_hint(puzzle, symbol, row, 1U << column);
        }
    }
    return puzzle;
}

}  // namespace

int main() {
    std::vector<std::string> picture;
    const Puzzle puzzle = read_puzzle(picture);
    const std::optional<Grid> solution = solve(puzzle);
    if (!solution) {
        std::cerr << "the puzzle has no solution\n";
        return 1;
    }
    for (int row = 0; row < puzzle.side; ++row) {
        for (int column = 0; column < puzzle.side; ++column) {
            if ((*solution)[row] >> column & 1) picture[row][column] = '*';
        }
        std::cout << picture[row] << '\n';
    }
}
