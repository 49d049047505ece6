// Logic Dots, in three layers. propagate() deduces squares on bitboards. Probe is a short
// depth-first search, which settles most boards and the foot of every search tree.
// solve() is a best-first search over whole shapes, steered by Forecast, for what a probe leaves.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

// Square (row, column) is bit row * 11 + column: the spare column keeps shifts from wrapping.
using Bits = __uint128_t;
constexpr int max_side = 10, stride = max_side + 1, line_masks = 1 << max_side;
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

    // Whether the shape and the gap round it would leave some line too little room for its dots.
    bool starves_a_line(Shape shape) const {
        // Checks `lines` lines that each get `squares` dots, and the line on either side.
        const auto starves = [&](int first_line, int lines, int first_square, int squares) {
            const unsigned taken = ((4U << squares) - 1) << first_square % max_side >> 1;
            const int stop = std::min(lines + 1, max_side - first_line % max_side);
            for (int i = first_line % max_side > 0 ? -1 : 0; i < stop; ++i) {
                const int room = room_table[longest][open_on[first_line + i] & ~taken];
                if (room + (i >= 0 && i < lines ? squares : 0) < need[first_line + i]) return true;
            }
            return false;
        };
        const int along = line_through(shape.start, shape.way);
        const int crossed = line_through(shape.start, 1 - shape.way);
        return starves(along, 1, crossed, shape.length) || starves(crossed, shape.length, along, 1);
    }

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
struct Probe {
    Blame blame{};
    int guesses_left = 0;
    float reach = 50;  // How many undecided squares a search has lately been able to settle.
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
    Outcome search(Board& board) {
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
                    if (const Outcome end = search(guess); end != Outcome::impossible) return end;
                }
                board.forbid(shape);
            } else {
                const Bits square = choose_square(board);
                guess.dots |= square;
                if (const Outcome end = search(guess); end != Outcome::impossible) return end;
                board.open &= ~square;
            }
        }
        return Outcome::impossible;
    }

    // Guesses only where it may finish, and moves `reach` so that one close call in 11 fails.
    Outcome search_if_in_reach(Board& board) {
        if (!propagate(board, blame)) return Outcome::impossible;
        const float margin = reach - size(board.open & ~board.dots);
        guesses_left = margin < 0 ? 0 : 200;
        const Outcome end = search(board);
        if (margin >= 0 && margin < 8) reach += end == Outcome::unknown ? -1 : 0.1F;
        return end;
    }
};

// Estimates the chance of each possible shape, by scaling the chances rule after rule until on
// average each total is met, each shape is used, and no two shapes share a corner of a square.
struct Forecast {
    struct Option {
        Shape shape;
        float chance;
    };
    using Group = std::vector<Option*>;
    static constexpr int corner_count = stride * stride;
    static constexpr float tiny = 1e-6F;  // Keeps every chance and divisor above zero.

    std::vector<Option> options;
    std::array<float, corner_count> vacancy{};  // The chance that no shape touches a corner.

    explicit Forecast(const Board& board) {
        vacancy.fill(1);
        for (int length = 1; length <= board.longest; ++length) {
            for (const int way : {across, down}) {
                for (Bits starts = board.starts[length][way]; starts; starts &= starts - 1) {
                    options.push_back({{length, way, first(starts)}, 0.1F});
                }
            }
        }
    }

    // Scales the group so that, together with `rest`, it adds up to `total`. Returns the new rest.
    static float fit_sum(const Group& group, float rest, float total) {
        float sum = rest + tiny;
        for (const Option* option : group) sum += option->chance;
        for (Option* option : group) option->chance *= total / sum;
        return rest * (total / sum);
    }

    // A shape along a line gives it several dots, and takes the factor once for each.
    static void fit_line(const Group& along, const Group& crossing, float need) {
        float expected = tiny;
        for (const Option* option : crossing) expected += option->chance;
        float spread = expected;
        for (const Option* option : along) {
            expected += option->chance * option->shape.length;
            spread += option->chance * option->shape.length * option->shape.length;
        }
        const float factor = std::min(std::pow(need / expected, expected / spread), 8.0F);
        std::array<float, max_side + 1> power = {1};
        for (int dots = 1; dots <= max_side; ++dots) power[dots] = power[dots - 1] * factor;
        for (Option* option : crossing) option->chance *= factor;
        for (Option* option : along) option->chance *= power[option->shape.length];
    }

    void refit(const Board& board, int rounds) {
        std::erase_if(options, [&](const Option& option) {
            const auto [length, way, start] = option.shape;
            return board.unused[length] == 0 || !(board.starts[length][way] & bit(start));
        });
        // The options by line, length and corner. Static, so that the groups keep their memory.
        static std::array<Group, corner_count> along, crossing, of_length, touching;
        for (auto* groups : {&along, &crossing, &of_length, &touching}) {
            for (Group& group : *groups) group.clear();
        }
        for (Option& option : options) {
            const auto [length, way, start] = option.shape;
            option.chance += tiny;
            Option* const member = &option;
            of_length[length].push_back(member);
            along[line_through(start, way)].push_back(member);
            for (int i = 0; i <= length; ++i) {
                if (i < length) crossing[line_through(start, 1 - way) + i].push_back(member);
                touching[start + i * steps[way]].push_back(member);
                touching[start + i * steps[way] + steps[1 - way]].push_back(member);
            }
        }
        for (Bits dots = board.dots; dots; dots &= dots - 1) {
            for (const int corner : {0, 1, stride, stride + 1}) vacancy[first(dots) + corner] = 0;
        }
        while (rounds-- > 0) {
            for (int i = 0; i < line_count; ++i) fit_line(along[i], crossing[i], board.need[i]);
            for (int i = 1; i <= board.longest; ++i) fit_sum(of_length[i], 0, board.unused[i]);
            if (rounds % 2 == 0) continue;  // The corners cost most, and half as often will do.
            for (int i = 0; i < corner_count; ++i) vacancy[i] = fit_sum(touching[i], vacancy[i], 1);
        }
    }
};

// Likely shapes lead to a solution; long ones, and those in urgent lines, expose a dead end early.
Forecast::Option choose_shape(const Board& board, const Forecast& forecast, const Probe& probe) {
    std::array<float, line_count> weight{};
    for (int i = 0; i < line_count; ++i) weight[i] = std::sqrt(probe.urgency(board, i));
    const auto merit = [&](const Forecast::Option& option) {
        const auto [length, way, start] = option.shape;
        return option.chance * length * length *
               std::max(weight[line_through(start, across)], weight[line_through(start, down)]);
    };
    return *std::max_element(forecast.options.begin(), forecast.options.end(),
                             [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
}

// Returns the squares of all the dots, or 0 if the puzzle has no solution.
Bits solve(Board puzzle) {
    Probe probe{.guesses_left = 300};
    if (const Outcome end = probe.search(puzzle); end != Outcome::unknown) {
        return end == Outcome::solved ? probe.solution : 0;
    }
    Forecast first_forecast(puzzle);
    first_forecast.refit(puzzle, 10);
    // Every branch not yet taken, the least surprising first.
    std::multimap<float, std::pair<Board, Forecast>> waiting = {{0, {puzzle, first_forecast}}};
    while (!waiting.empty()) {
        auto next = waiting.extract(waiting.begin());
        auto& [board, forecast] = next.mapped();
        for (float& blame : probe.blame) blame *= 0.9F;
        for (;;) {
            const Outcome end = probe.search_if_in_reach(board);
            if (end == Outcome::solved) return probe.solution;
            if (end == Outcome::impossible) break;
            for (const auto& option : forecast.options) {
                if (board.starves_a_line(option.shape)) board.forbid(option.shape);
            }
            if (!propagate(board, probe.blame)) break;
            if (board.longest == 0) return board.placed;
            forecast.refit(board, 4);
            const auto [shape, chance] = choose_shape(board, forecast, probe);
            board.forbid(shape);
            const float surprise = -std::log(1 - 0.95F * std::min(chance, 1.0F));
            waiting.emplace(next.key() + surprise, next.mapped());
            if (!board.place(shape)) break;
        }
    }
    return 0;
}

// A hint is a dot, and says of each of its four neighbours whether it is one too.
void apply_hint(Board& board, char hint, Bits square) {
    const auto is_one_of = [&](std::string_view symbols) {
        return symbols.find(hint) != std::string_view::npos;
    };
    Bits joined = square;
    if (is_one_of("<-")) joined |= square >> 1;
    if (is_one_of(">-")) joined |= square << 1;
    if (is_one_of("^|")) joined |= square >> stride;
    if (is_one_of("v|")) joined |= square << stride;
    board.dots |= joined;
    board.open &= joined | ~(beside(square, across) | beside(square, down));
}

std::istringstream read_line() {
    std::string line;
    std::getline(std::cin, line);
    return std::istringstream(line);
}

Board read_puzzle(std::vector<std::string>& picture) {
    Board board;
    int length = 0, amount = 0, side = 0;
    char times = 0;
    for (auto shapes = read_line(); shapes >> length >> times >> amount;) {
        board.unused.at(length) = amount;
        board.longest = std::max(board.longest, length);
    }
    for (int line : {max_side, 0}) {
        for (auto totals = read_line(); totals >> amount;) board.need.at(line++) = amount;
    }
    read_line() >> side;
    for (int row = 0; row < side; ++row) {
        picture.push_back(read_line().str());
        board.open |= on_line(row, (1U << side) - 1);
    }
    board.starts.fill({board.open, board.open});
    board.starts[1][down] = 0;  // A single dot counts as lying across.
    for (int line = 0; line < line_count; ++line) board.spend(line, 0);
    for (int i = 0; i < side * side; ++i) {
        const char symbol = picture[i / side].at(i % side);
        const Bits square = bit(i / side * stride + i % side);
        if (symbol == '#') board.open &= ~square;
        if (symbol != '#' && symbol != ' ') apply_hint(board, symbol, square);
    }
    return board;
}

}  // namespace

int main() {
    std::vector<std::string> picture;
    Bits dots = solve(read_puzzle(picture));
    if (!dots) {
        std::cerr << "the puzzle has no solution\n";
        return 1;
    }
    for (; dots; dots &= dots - 1) picture[first(dots) / stride][first(dots) % stride] = '*';
    for (const std::string& row : picture) std::cout << row << '\n';
}
