// Logic Dots, by six searches that take turns, each going on from where it paused. Each is slow on
// a few boards, but seldom on the same ones.
//   2 probes   deduce squares on bitboards and guess depth first. They settle most boards at once.
//   4 beams    one from each edge, lay shapes in reading order on the likeliest partial boards.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <deque>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

// A smaller board is padded with empty lines.
constexpr int side = 10, max_shapes = 25;
constexpr int line_count = 2 * side;  // The rows, then the columns.
constexpr int line_masks = 1 << side;

template <class T>
using PerLine = std::array<T, line_count>;
template <class T>
using UpToSide = std::array<T, side + 1>;  // By a length, or by a number of dots in a line.

// Square (row, column) is bit row * 11 + column: the spare column keeps shifts from wrapping.
using Bits = __uint128_t;
constexpr int stride = side + 1;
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
    std::array<std::array<uint8_t, line_masks>, side + 1> table{};
    for (int longest = 1; longest <= side; ++longest) {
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
    return room_table[side][mask];
}

int line_through(int square, int way) {
    return way ? side + square % stride : square / stride;
}

Bits beside(Bits squares, int way) {
    return squares << steps[way] | squares >> steps[way];
}

int first(Bits squares) {
    const uint64_t low = squares, high = squares >> 64;
    return low ? std::countr_zero(low) : 64 + std::countr_zero(high);
}

Bits on_line(int line, unsigned mask) {
    return line < side ? Bits{mask} << line * stride : upright[mask] << (line - side);
}

unsigned in_row(Bits squares, int row) {
    return (squares >> row * stride) % line_masks;
}

struct Shape {
    int length, way, start;

    int row() const { return start / stride; }
    int column() const { return start % stride; }
    int width() const { return way == across ? length : 1; }
    int height() const { return way == down ? length : 1; }

    Bits body() const {
        const unsigned run = (1U << length) - 1;
        return (way == down ? upright[run] : run) << start;
    }

    // Calls visit(line, dots) for each line in which the shape has dots.
    void for_each_line(auto visit) const {
        visit(line_through(start, way), length);
        const int crossed = line_through(start, 1 - way);
        for (int i = 0; i < length; ++i) visit(crossed + i, 1);
    }
};

// After that many quarter turns clockwise.
Bits turned(Bits squares, int turns) {
    if (turns == 0) return squares;
    Bits result = 0;
    for (int row = 0; row < side; ++row) {
        result |= on_line(line_count - 1 - row, in_row(squares, row));
    }
    return turned(result, turns - 1);
}

struct Puzzle {
    UpToSide<int8_t> fleet{};  // How many shapes there are of each length.
    PerLine<int8_t> totals{};
    Bits dots = 0, gaps = 0;  // What the hints settle.

    void turn() {
        std::reverse(totals.begin(), totals.begin() + side);
        std::rotate(totals.begin(), totals.begin() + side, totals.end());
        dots = turned(dots, 1);
        gaps = turned(gaps, 1);
    }
};

namespace probe {

using Lines = PerLine<uint16_t>;

Lines split_into_lines(Bits squares) {
    Lines lines;
    Bits mirrored = 0;
#pragma GCC unroll 10
    for (int i = 0; i < side; ++i) {
        lines[i] = in_row(squares, i);
        mirrored |= upright[lines[i]] << i;
    }
#pragma GCC unroll 10
    for (int i = 0; i < side; ++i) lines[side + i] = in_row(mirrored, i);
    return lines;
}

// A partly solved board. A shape that has been placed counts nowhere but in `placed`.
struct Board {
    Bits placed = 0;
    Bits open = 0;                           // Squares that may hold a dot...
    Bits dots = 0;                           // ...and those of them that must.
    UpToSide<std::array<Bits, 2>> starts{};  // By length and way.
    UpToSide<int8_t> unused{};               // Shapes left, by length.
    PerLine<int8_t> need{};                  // Dots left, by line.
    int longest = 0;                         // Of the shapes left; 0 once solved.
    Lines open_on{}, dots_on{};              // Current after propagate().

    int undecided(int line) const { return count(open_on[line] ^ dots_on[line]); }
    int missing(int line) const { return need[line] - count(dots_on[line]); }

    // Spends dots of a line, and rules out the shapes that have become too long for it.
    void spend(int line, int spent) {
        need[line] -= spent;
        for (int length = std::max<int>(need[line], 0) + 1; length <= longest; ++length) {
            starts[length][line / side] &= ~on_line(line, line_masks - 1);
        }
    }

    void forbid(Shape shape) { starts[shape.length][shape.way] &= ~bit(shape.start); }

    bool place(Shape shape) {
        const Bits body = shape.body();
        if ((body & ~open) || unused[shape.length]-- == 0) return false;
        const Bits wide = body | beside(body, across);
        open &= ~(wide | beside(wide, down));
        dots &= ~body;
        placed |= body;
        shape.for_each_line([&](int line, int spent) { spend(line, spent); });
        while (longest > 0 && unused[longest] == 0) --longest;
        return true;
    }
};

// How often each line has caused a dead end: the probe decides troublesome lines first.
using Blame = PerLine<float>;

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

// The places for the longest shape that lie along a line.
Bits longest_along(const Board& board, int line) {
    return board.starts[board.longest][line / side] & on_line(line, line_masks - 1);
}

bool longest_shapes_fit(const Board& board) {
    int room = 0;
    for (int line = 0; line < line_count; ++line) {
        if (longest_along(board, line)) room += board.need[line] / board.longest;
    }
    return room >= board.unused[board.longest];
}

enum class Guess { squares, long_shapes_first };

// A depth-first search that can pause. So that no wrong guess holds it for long, it regularly
// moves to the oldest alternative that it has left open.
class Search {
public:
    Search(const Board& board, Guess style) : style_(style), pending_{board} {}

    bool exhausted() const { return pending_.empty(); }

    std::optional<Bits> dive() {
        constexpr int boards_per_dive = 64;
        for (int i = 0; i < boards_per_dive && !exhausted(); ++i) {
            Board& board = pending_.back();
            const bool alive = propagate(board, blame_);
            if (alive && board.longest == 0) return board.placed;
            if (alive && longest_shapes_fit(board)) {
                split(board);
            } else {
                pending_.pop_back();
            }
        }
        if (!exhausted()) {
            pending_.push_back(pending_.front());
            pending_.pop_front();
        }
        constexpr double fading = 0.95;
        for (float& blame : blame_) blame *= fading;
        return std::nullopt;
    }

private:
    // Adds a copy of the board with one guess made, and rules that guess out on the board itself.
    void split(Board& board) {
        Board& guess = pending_.emplace_back(board);
        PerLine<float> urgency;
        for (int i = 0; i < line_count; ++i) {
            urgency[i] = (blame_[i] + 1) / (board.undecided(i) + 0.1F);
        }
        const auto most_urgent = [&](auto eligible) {
            int best = -1;
            for (int i = 0; i < line_count; ++i) {
                if (eligible(i) && (best < 0 || urgency[i] > urgency[best])) best = i;
            }
            return best;
        };
        if (style_ == Guess::long_shapes_first && board.longest > 2) {
            const int line = most_urgent([&](int i) { return longest_along(board, i) != 0; });
            const Shape shape{board.longest, line / side, first(longest_along(board, line))};
            board.forbid(shape);
            if (!guess.place(shape)) pending_.pop_back();
        } else {
            const int line = most_urgent([&](int i) { return board.undecided(i) > 0; });
            const unsigned undecided = board.open_on[line] ^ board.dots_on[line];
            const unsigned crossings = line < side ? undecided << side : undecided;
            const int crossing = most_urgent([&](int i) { return crossings >> i & 1; });
            const Bits square = on_line(line, 1U << crossing % side);
            board.open &= ~square;
            guess.dots |= square;
        }
    }

    Guess style_;
    Blame blame_{};
    std::deque<Board> pending_;
};

Board board_of(const Puzzle& puzzle) {
    Board board{.dots = puzzle.dots, .unused = puzzle.fleet, .need = puzzle.totals};
    for (int i = 0; i < side; ++i) {
        board.open |= on_line(i, line_masks - 1) & ~puzzle.gaps;
        if (puzzle.fleet[i + 1] > 0) board.longest = i + 1;
    }
    board.starts.fill({board.open, board.open});
    board.starts[1][down] = 0;  // A single dot counts as lying across.
    for (int line = 0; line < line_count; ++line) board.spend(line, 0);
    return board;
}

}  // namespace probe

// An estimate here is zero only at a true dead end. Any other partial board gets its turn.
namespace beam {

using probe::Board;

// Weighs each place for a shape by roughly its odds of being used: a product of one factor for its
// length and one for each of its lines, fitted so that the weights add up to the fleet and totals.
struct Weights {
    std::vector<Shape> shapes;
    UpToSide<double> of_length{};
    PerLine<UpToSide<double>> of_line{};  // By the shape's dots in the line.
    PerLine<double> per_dot;              // The part of that which is fitted.

    explicit Weights(const Board& board) {
        for (int length = 1; length <= board.longest; ++length) {
            if (board.unused[length] == 0) continue;
            for (const int way : {across, down}) {
                for (Bits starts = board.starts[length][way]; starts; starts &= starts - 1) {
                    shapes.push_back({length, way, first(starts)});
                }
            }
        }
        per_dot.fill(1);
        weigh(board);
        for (int round = 0; round < fitting_rounds; ++round) refit(board);
    }

    double of_lines(Shape shape) const {
        double product = 1;
        shape.for_each_line([&](int line, int dots) { product *= of_line[line][dots]; });
        return product;
    }

    double of(Shape shape) const { return of_length[shape.length] * of_lines(shape); }

private:
    static constexpr int fitting_rounds = 5;

    void weigh(const Board& board) {
        for (int line = 0; line < line_count; ++line) {
            const double need = board.need[line];
            const double crowding = stride / (stride - need);  // Favours few, long runs.
            of_line[line][1] = need * per_dot[line];
            for (int n = 1; n < need; ++n) {
                of_line[line][n + 1] = of_line[line][n] * (need - n) * per_dot[line] * crowding;
            }
        }
        UpToSide<double> sum{};
        for (const Shape shape : shapes) sum[shape.length] += of_lines(shape);
        for (int i = 1; i <= side; ++i) of_length[i] = sum[i] > 0 ? board.unused[i] / sum[i] : 0;
    }

    void refit(const Board& board) {
        PerLine<double> load{};
        for (const Shape shape : shapes) {
            const double weight = of(shape);
            shape.for_each_line([&](int line, int dots) { load[line] += weight * dots; });
        }
        for (int line = 0; line < line_count; ++line) {  // A full step would overshoot.
            if (load[line] > 0) per_dot[line] *= std::cbrt(board.need[line] / load[line]);
        }
        weigh(board);
    }
};

// Shapes in two adjacent columns follow one another down the board, with an empty row between. So
// it is easy to sum the weights of all ways to fill such a strip, as if there were no others.
// The table is by the first free row, then by the dots to lay: 4 bits for each column, left lowest.
using Strip = std::array<std::array<double, 16 * stride>, side + 2>;

// The strip of the one or two columns from `left` up to `end`. Column -1 is empty.
Strip strip_of(const Board& board, const Weights& weights, int left, int end) {
    // The weights are odds on a board that is already crowded, which a strip would count again.
    constexpr double alone_bonus = 3, spanning_bonus = 1.2;
    std::array<std::array<UpToSide<double>, 4>, side> pieces{};  // By top row, columns and height.
    for (const Shape shape : weights.shapes) {
        const int from = std::max(left, shape.column());
        const int to = std::min(end, shape.column() + shape.width());
        if (from >= to) continue;
        double weight = weights.of(shape) * (to - from == 2 ? spanning_bonus : alone_bonus);
        for (int i = from; i < to; ++i) weight /= weights.of_line[side + i][shape.height()];
        const int columns = (1 << (to - left)) - (1 << (from - left));  // Bit 0 is the left one.
        pieces[shape.row()][columns][shape.height()] += weight;
    }
    const int left_need = left >= 0 ? board.need[side + left] : 0;
    const int right_need = end - left == 2 ? board.need[side + left + 1] : 0;
    Strip ways{};
    ways[side][0] = ways[side + 1][0] = 1;
    for (int row = side - 1; row >= 0; --row) {
        const int known_dots = board.dots_on[row] % (1 << end) >> std::max(left, 0);
        if (known_dots == 0) ways[row] = ways[row + 1];
        for (int columns = 1; columns < 4; ++columns) {
            for (int height = 1; height <= board.longest; ++height) {
                const double weight = pieces[row][columns][height];
                if (weight == 0) continue;
                const int on_left = columns % 2 * height, on_right = columns / 2 * height;
                for (int b = on_right; b <= right_need; ++b) {
                    for (int a = on_left; a <= left_need; ++a) {
                        const int rest = (b - on_right) * 16 + a - on_left;
                        ways[row][b * 16 + a] += weight * ways[row + height + 1][rest];
                    }
                }
            }
        }
    }
    return ways;
}

// Small numbers side by side in one word, so that one subtraction acts on them all.
template <int width>
struct Packed {
    static constexpr int largest = (1 << width) - 1;
    uint64_t word = 0;

    int operator[](int i) const { return static_cast<int>(word >> i * width & largest); }
    void add(int i, int amount) { word += static_cast<uint64_t>(amount) << i * width; }
};

// What a board still needs, or what a shape supplies.
struct Counts {
    Packed<6> rows, fleet;  // The fleet starts at length 1.
    Packed<4> columns;      // Starts with an empty column, so that strip i is fields i and i + 1.

    void add_dots(int line, int dots) {
        line < side ? rows.add(line, dots) : columns.add(line - side + 1, dots);
    }
};

// A board that is decided up to some square.
struct Partial {
    Bits dots = 0;
    Counts left;
    Packed<4> free_from;  // By strip: the first row that touches none of its shapes.
    double odds = 0;      // In proportion to the estimated number of completions.
    unsigned open = 0;    // The undecided squares of the current row.
};

// A shape, in the form that is quickest to lay.
struct Move {
    Bits body;
    Counts supplies;
    Packed<4> strips, free_from;  // A mask of the strips that it is in, and their new value.
    unsigned columns;
    int height;

    explicit Move(Shape shape)
        : body(shape.body()), columns(in_row(body, shape.row())), height(shape.height()) {
        supplies.fleet.add(shape.length - 1, 1);
        shape.for_each_line([&](int line, int dots) { supplies.add_dots(line, dots); });
        for (int strip = shape.column(); strip <= shape.column() + shape.width(); ++strip) {
            strips.add(strip, strips.largest);
            free_from.add(strip, shape.row() + height + 1);
        }
    }

    bool fits(const Partial& board, int column) const {
        constexpr uint64_t signs = 0x820820820820820;  // The top bit of each field.
        const uint64_t rows = board.left.rows.word - supplies.rows.word;
        const uint64_t fleet = board.left.fleet.word - supplies.fleet.word;
        const bool too_tall = board.left.columns[column + 1] < height;
        return (((rows | fleet) & signs) | (columns & ~board.open) | too_tall) == 0;
    }

    Partial laid_on(Partial board) const {
        board.dots |= body;
        board.left.rows.word -= supplies.rows.word;
        board.left.fleet.word -= supplies.fleet.word;
        board.left.columns.word -= supplies.columns.word;
        board.free_from.word = (board.free_from.word & ~strips.word) | free_from.word;
        board.open &= ~(columns | columns << 1);
        return board;
    }
};

// Estimates the completions of a partial board: the ways to finish the columns, times the odds
// that these use just the shapes left and give each row its dots, taken as Poisson distributed.
class Estimate {
public:
    // Each shape needs a margin that `weights` knows nothing of, so each one left costs `discount`.
    Estimate(const Board& board, const Weights& weights, double discount)
        : longest_(board.longest) {
        // Strip i is columns i - 1 and i, divided by the column that it shares with strip i - 1.
        strips_.reserve(side);
        for (int i = 0; i < side; ++i) {
            Strip& strip = strips_.emplace_back(strip_of(board, weights, i - 1, i + 1));
            const Strip shared = strip_of(board, weights, i - 1, i);
            for (int row = 0; row < side; ++row) {
                for (int dots = 0; dots < 16 * (board.need[side + i] + 1); ++dots) {
                    if (strip[row][dots] > 0) strip[row][dots] /= shared[row][dots % 16];
                }
            }
        }
        std::array<UpToSide<double>, side + 1> room{};  // For each length, from each row on.
        for (const Shape shape : weights.shapes) {
            room[shape.row()][shape.length] += weights.of_lines(shape);
        }
        for (int row = side - 1; row >= 0; --row) {
            for (int length = 1; length <= longest_; ++length) {
                room[row][length] += room[row + 1][length];
                fleet_odds_[row][length] = poisson(room[row][length] * discount);
            }
            row_odds_[row] = poisson(1 / weights.per_dot[row]);
        }
    }

    double of(const Partial& board, int row, int column) const {
        double odds = ways_to_choose[count(board.open)][board.left.rows[row]];
#pragma GCC unroll 10
        for (int i = 0; i < side; ++i) {
            const int top = std::max(board.free_from[i], row + (i < column));
            odds *= strips_[i][top][board.left.columns.word >> 4 * i & 0xFF];
        }
        for (int i = 0; i < longest_; ++i) {
            odds *= fleet_odds_[row][i + 1][board.left.fleet[i]];
            if (row + i < side) odds *= row_odds_[row + i][board.left.rows[row + i]];
        }
        return odds;
    }

private:
    using Odds = std::array<double, max_shapes + 1>;

    // Less the factor that is the same for every count.
    static Odds poisson(double rate) {
        Odds odds{1};
        for (int n = 1; n <= max_shapes; ++n) odds[n] = odds[n - 1] * rate / n;
        return odds;
    }

    // ways_to_choose[open][dots] scales the current row's odds to the squares still open in it.
    static constexpr auto ways_to_choose = [] {
        constexpr double per_square = 0.2;
        UpToSide<UpToSide<double>> table{};
        for (int open = 0; open <= side; ++open) {
            table[open][0] = 1;
            for (int n = 0; n < open; ++n) {
                table[open][n + 1] = table[open][n] * (open - n) * per_square;
            }
        }
        return table;
    }();

    int longest_;
    std::vector<Strip> strips_;
    std::array<UpToSide<Odds>, side> fleet_odds_;
    std::array<Odds, side> row_odds_;
};

// Partial boards wait at their first undecided square, so no sweep repeats the work of another.
class Search {
public:
    // The board must have been propagated.
    Search(const Board& board, double discount) : Search(board, Weights(board), discount) {}

    // Goes through the squares, deciding each on the `width` best boards that wait there.
    std::optional<Bits> sweep(std::size_t width) {
        for (int square = 0; square < side * stride && !solution_; ++square) {
            const int row = square / stride, column = square % stride;
            std::vector<Partial>& boards = waiting_[square];
            const auto best = boards.end() - std::min(width, boards.size());
            std::ranges::nth_element(boards, best, {}, &Partial::odds);
            for (auto board = best; board != boards.end(); ++board) {
                for (const Move& move : moves_[square]) {
                    if (move.fits(*board, column)) offer(move.laid_on(*board), row);
                }
                board->open &= board->open - 1;
                offer(*board, row);
            }
            boards.erase(best, boards.end());
        }
        return solution_;
    }

private:
    Search(const Board& board, const Weights& weights, double discount)
        : root_(board), estimate_(board, weights, discount) {
        for (const Shape shape : weights.shapes) moves_[shape.start].emplace_back(shape);
        Partial start;
        start.dots = board.placed;
        for (int i = 0; i < side; ++i) start.left.fleet.add(i, board.unused[i + 1]);
        for (int i = 0; i < line_count; ++i) start.left.add_dots(i, board.need[i]);
        start.open = open_squares(start, 0);
        offer(start, 0);
    }

    unsigned open_squares(const Partial& board, int row) const {
        unsigned open = 0;
#pragma GCC unroll 10
        for (int i = 0; i < side; ++i) {
            const bool clear = std::max(board.free_from[i], board.free_from[i + 1]) <= row;
            open |= (clear & (board.left.columns[i + 1] > 0)) << i;
        }
        return open & root_.open_on[row];
    }

    void offer(Partial board, int row) {
        if (board.left.rows.word == 0) {  // Then every count is zero, for none is below.
            if ((root_.dots & ~board.dots) == 0) solution_ = board.dots;
            return;
        }
        while (board.left.rows[row] == 0) board.open = open_squares(board, ++row);
        if (count(board.open) < board.left.rows[row]) return;
        const int column = std::countr_zero(board.open), square = row * stride + column;
        if (root_.dots & ~board.dots & (bit(square) - 1)) return;  // It has passed a known dot.
        board.odds = estimate_.of(board, row, column);
        if (board.odds > 0) waiting_[square].push_back(board);
    }

    Board root_;
    Estimate estimate_;
    std::array<std::vector<Move>, side * stride> moves_;
    std::array<std::vector<Partial>, side * stride> waiting_;
    std::optional<Bits> solution_;
};

}  // namespace beam

std::optional<Bits> solve(Puzzle puzzle) {
    constexpr int edges = 4;
    // No one discount suits every board, so opposite edges differ.
    constexpr std::array<double, edges> discounts = {0.06, 0.06, 0.15, 0.15};
    std::array probes = {probe::Search(probe::board_of(puzzle), probe::Guess::squares),
                         probe::Search(probe::board_of(puzzle), probe::Guess::long_shapes_first)};
    std::vector<beam::Search> beams;
    beams.reserve(edges);
    for (int width = 12;; width += width / 3) {
        for (int dive = 0; dive < width * 3 / 4; ++dive) {  // About a third of the time.
            probe::Search& search = probes[dive % 2];
            const std::optional<Bits> solution = search.dive();
            if (solution || search.exhausted()) return solution;
        }
        for (std::size_t edge = 0; edge < edges; ++edge) {
            if (edge == beams.size()) {
                probe::Board board = probe::board_of(puzzle);
                if (probe::Blame blame{}; !probe::propagate(board, blame)) return std::nullopt;
                beams.emplace_back(board, discounts[edge]);
                puzzle.turn();
            }
            const std::optional<Bits> solution = beams[edge].sweep(width);
            if (solution) return turned(*solution, edges - edge);
        }
    }
}

// A hint is a dot, and says of each of its four neighbours whether it is one too.
void apply_hint(Puzzle& puzzle, char hint, Bits square) {
    const auto settle = [&](std::string_view joined_by, Bits neighbour) {
        (joined_by.find(hint) != std::string_view::npos ? puzzle.dots : puzzle.gaps) |= neighbour;
    };
    puzzle.dots |= square;
    settle("<-", square >> 1);
    settle(">-", square << 1);
    settle("^|", square >> stride);
    settle("v|", square << stride);
}

std::istringstream read_line() {
    std::string line;
    std::getline(std::cin, line);
    return std::istringstream(line);
}

Puzzle read_puzzle(std::vector<std::string>& picture) {
    Puzzle puzzle;
    int length = 0, amount = 0, rows = 0;
    char times = 0;
    for (auto shapes = read_line(); shapes >> length >> times >> amount;) {
        puzzle.fleet.at(length) += amount;
    }
    for (int line : {side, 0}) {
        for (auto totals = read_line(); totals >> amount;) puzzle.totals.at(line++) = amount;
    }
    read_line() >> rows;
    for (int row = 0; row < rows; ++row) {
        picture.push_back(read_line().str());
        for (int column = 0; column < rows; ++column) {
            const char symbol = picture[row].at(column);
            const Bits square = bit(row * stride + column);
            if (symbol == '#') puzzle.gaps |= square;
            if (symbol != '#' && symbol != ' ') apply_hint(puzzle, symbol, square);
        }
    }
    return puzzle;
}

}  // namespace

int main() {
    std::vector<std::string> picture;
    const Puzzle puzzle = read_puzzle(picture);
    const std::optional<Bits> solution = solve(puzzle);
    if (!solution) {
        std::cerr << "the puzzle has no solution\n";
        return 1;
    }
    for (int row = 0; std::string & text : picture) {
        for (unsigned dots = in_row(*solution, row++); dots; dots &= dots - 1) {
            text[std::countr_zero(dots)] = '*';
        }
        std::cout << text << '\n';
    }
}
