// Draws a small board with its rooks, the squares they attack shaded and the safe ones numbered.

#include <string>
#include <vector>

#include "../drawing.hpp"
#include "board.hpp"

namespace {

using namespace drawing;

constexpr int largest_drawn_side = 20;
constexpr int cell = 30;
constexpr Point origin{margin + 20, margin + 20};

Point centre_of(int row, int column) {
    return origin.moved(column * cell + cell / 2, row * cell + cell / 2);
}

void draw_rook(Picture& picture, Point centre) {
    std::vector<Point> outline = {{2, -10}, {2, -7}, {4, -7}, {4, -10}, {8, -10},
                                  {8, -4},  {5, -2}, {5, 5},  {9, 7},   {9, 10}};
    for (std::size_t i = outline.size(); i-- > 0;) {
        outline.push_back({-outline[i].x, outline[i].y});
    }
    picture.polygon(centre, outline, colour::ink);
}

std::string draw(const Case& shown) {
    validation::Reader first_line(shown.input);
    if (rooks::read_side(first_line) > largest_drawn_side) {
        return "";
    }
    const rooks::Board board = rooks::parse_board(shown.input);
    std::vector<bool> row_taken(board.side);
    std::vector<bool> column_taken(board.side);
    for (const rooks::Rook& rook : board.rooks) {
        row_taken[rook.row] = true;
        column_taken[rook.column] = true;
    }

    Picture picture(origin.x + board.side * cell + margin, origin.y + board.side * cell + 8);
    int safe_count = 0;
    for (int row = 0; row < board.side; ++row) {
        picture.label(centre_of(row, -1), std::to_string(row), 12);
        picture.label(centre_of(-1, row), std::to_string(row), 12);
        for (int column = 0; column < board.side; ++column) {
            const bool safe = !row_taken[row] && !column_taken[column];
            picture.square(origin.moved(column * cell, row * cell), cell,
                           safe ? colour::paper : colour::grey, colour::grid);
            if (safe) {
                picture.label(centre_of(row, column), std::to_string(++safe_count), 12);
            }
        }
    }
    for (const rooks::Rook& rook : board.rooks) {
        draw_rook(picture, centre_of(rook.row, rook.column));
    }

    const std::string summary = validation::counted(safe_count, "safe square");
    picture.caption(summary + (safe_count > 0 ? ", numbered." : "."));
    picture.caption(describe_output(shown.output));
    return picture.to_svg("A board of side " + std::to_string(board.side) + " with " +
                          validation::counted(board.rooks.size(), "rook") + " and " + summary);
}

}  // namespace

int main(int argc, char** argv) {
    return visualize(argc, argv, draw);
}
