// Draws the finished game: each box with its owner, and each line with the number of its move.

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "../drawing.hpp"
#include "game.hpp"

namespace {

using namespace drawing;
using dots_and_boxes::Game;
using dots_and_boxes::Move;

constexpr int cell = 64;
constexpr Point origin{margin + 12, margin + 12};

Point place_of(int dot, int side) {
    return origin.moved(dot % side * cell, dot / side * cell);
}

// For each move, the boxes that it closes, named by their top left dots.
std::vector<std::vector<int>> boxes_closed(const Game& game) {
    std::map<Move, std::size_t> turn_of;
    for (std::size_t turn = 0; turn < game.moves.size(); ++turn) {
        turn_of[dots_and_boxes::lower_end_first(game.moves[turn])] = turn;
    }
    std::vector<std::vector<int>> closed(game.moves.size());
    for (int row = 0; row + 1 < game.side; ++row) {
        for (int column = 0; column + 1 < game.side; ++column) {
            const int top = row * game.side + column;
            const int bottom = top + game.side;
            closed[std::max({turn_of[{top, top + 1}], turn_of[{bottom, bottom + 1}],
                             turn_of[{top, bottom}], turn_of[{top + 1, bottom + 1}]})]
                .push_back(top);
        }
    }
    return closed;
}

// Returns the scores.
std::array<int, 2> draw_boxes(Picture& picture, const Game& game) {
    std::array<int, 2> scores{};
    int player = 0;
    for (const std::vector<int>& boxes : boxes_closed(game)) {
        for (const int box : boxes) {
            const Point corner = place_of(box, game.side);
            picture.square(corner, cell, player == 0 ? colour::blue : colour::amber, colour::none);
            picture.label(corner.moved(cell / 2, cell / 2), player == 0 ? "P1" : "P2", 18);
            ++scores[player];
        }
        if (boxes.empty()) {
            player = 1 - player;
        }
    }
    return scores;
}

void draw_lines_and_dots(Picture& picture, const Game& game) {
    int turn = 0;
    for (const auto& [first, second] : game.moves) {
        const Point from = place_of(first, game.side);
        const Point to = place_of(second, game.side);
        const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        picture.line(from, to, colour::ink, 2);
        picture.disc(middle, 10, colour::paper);
        picture.label(middle, std::to_string(++turn), 10);
    }
    for (int dot = 0; dot < game.side * game.side; ++dot) {
        picture.disc(place_of(dot, game.side), 11, colour::ink);
        picture.label(place_of(dot, game.side), std::to_string(dot), 10, colour::paper);
    }
}

std::string draw(const Case& shown) {
    const Game game = dots_and_boxes::parse_game(shown.input);
    const Point far_corner = place_of(game.side * game.side - 1, game.side);
    Picture picture(far_corner.x + origin.x, far_corner.y + 20);
    const auto scores = draw_boxes(picture, game);
    draw_lines_and_dots(picture, game);

    const std::string summary = "Player one has " + std::to_string(scores[0]) + ", player two " +
                                std::to_string(scores[1]) + '.';
    picture.caption("Each line shows the number of its move.");
    picture.caption(summary);
    picture.caption(describe_output(shown.output));
    return picture.to_svg("A finished game of Dots and Boxes. " + summary);
}

}  // namespace

int main(int argc, char** argv) {
    return visualize(argc, argv, draw);
}
