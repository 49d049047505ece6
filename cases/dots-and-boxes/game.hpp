#pragma once

// A Dots and Boxes case: reading it, with every rule of the input checked, and writing it.

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../validation.hpp"

namespace dots_and_boxes {

constexpr int smallest_side = 3;
constexpr int largest_side = 12;

using Move = std::pair<int, int>;

struct Game {
    int side;  // in dots
    std::vector<Move> moves;
};

constexpr int line_count(int side) {
    return 2 * side * (side - 1);
}

inline Move lower_end_first(const Move& move) {
    return std::minmax(move.first, move.second);
}

// The smallest board that has every dot named. Taking the side from the dots, not from the number
// of moves, lets a game with a move missing or repeated be told so.
inline int side_for(const std::vector<Move>& moves) {
    int side = smallest_side;
    for (const Move& move : moves) {
        while (lower_end_first(move).second >= side * side) {
            ++side;
        }
    }
    return side;
}

inline void require_every_line_once(const Game& game) {
    const std::string board = std::to_string(game.side) + " x " + std::to_string(game.side);
    std::map<Move, int> drawn_at;
    int line = 0;
    for (const Move& move : game.moves) {
        ++line;
        const auto [low, high] = lower_end_first(move);
        const std::string dots = "dots " + std::to_string(low) + " and " + std::to_string(high);
        const bool across = high == low + 1 && high % game.side != 0;
        if (!across && high != low + game.side) {
            throw validation::InvalidCase(line,
                                          dots + " are not neighbours on a " + board + " board");
        }
        const auto [earlier, is_new] = drawn_at.emplace(Move(low, high), line);
        if (!is_new) {
            throw validation::InvalidCase(
                line, dots + " were already joined on line " + std::to_string(earlier->second));
        }
    }
    if (line < line_count(game.side)) {
        throw validation::InvalidCase(line + 1, "the game is not finished: " + board +
                                                    " dots take " +
                                                    std::to_string(line_count(game.side)) +
                                                    " moves, found " + std::to_string(line));
    }
}

inline Game parse_game(std::string_view text) {
    constexpr int last_dot = largest_side * largest_side - 1;
    validation::Reader reader(text);
    std::vector<Move> moves;
    while (!reader.at_end()) {
        const auto words = reader.words(2, "the two dots of a move");
        const int from = reader.integer(words[0], 0, last_dot, "a dot");
        const int to = reader.integer(words[1], 0, last_dot, "a dot");
        moves.emplace_back(from, to);
    }
    Game game{side_for(moves), moves};
    require_every_line_once(game);
    return game;
}

inline std::string canonical_form(std::string_view text) {
    const Game game = parse_game(text);
    std::string canonical;
    for (const auto& [from, to] : game.moves) {
        canonical += std::to_string(from) + ' ' + std::to_string(to) + '\n';
    }
    return canonical;
}

}  // namespace dots_and_boxes
