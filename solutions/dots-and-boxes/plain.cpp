// Replays the game, counting the drawn sides of every box.

#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

namespace {

struct Move {
    int low;
    int high;
};

// A board of n x n dots has 2n(n - 1) lines.
int side_for(int move_count) {
    int side = 1;
    while (2 * side * (side - 1) < move_count) {
        ++side;
    }
    return side;
}

// The one or two boxes that a line borders, each named by its top left dot.
std::vector<int> boxes_beside(Move move, int side) {
    const bool across = move.high == move.low + 1;
    const int position = across ? move.low / side : move.low % side;
    std::vector<int> boxes;
    if (position > 0) {
        boxes.push_back(move.low - (across ? side : 1));
    }
    if (position < side - 1) {
        boxes.push_back(move.low);
    }
    return boxes;
}

}  // namespace

int main() {
    std::vector<Move> moves;
    for (int from = 0, to = 0; std::cin >> from >> to;) {
        moves.push_back({std::min(from, to), std::max(from, to)});
    }
    const int side = side_for(static_cast<int>(moves.size()));

    std::vector<int> sides_drawn(side * side);
    std::array<int, 2> scores{};
    int player = 0;
    for (const Move move : moves) {
        int closed = 0;
        for (const int box : boxes_beside(move, side)) {
            if (++sides_drawn[box] == 4) {
                ++closed;
            }
        }
        scores[player] += closed;
        if (closed == 0) {
            player = 1 - player;
        }
    }
    std::cout << scores[0] << ' ' << scores[1] << '\n';
}
