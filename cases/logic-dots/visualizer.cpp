// Draws the printed board with the puzzle's totals and hints. If it breaks a rule, the squares to
// blame are framed and a right board stands beside it.

#include <string>

#include "../drawing.hpp"
#include "rules.hpp"

namespace {

using namespace drawing;
using logic_dots::Puzzle;
using logic_dots::Review;
using logic_dots::Square;

constexpr int cell = 32;
constexpr int dot_radius = 11;
constexpr int totals_width = 36;
constexpr int header_height = margin + 44;

// One board with its heading and totals, at a given distance from the picture's left edge.
class Panel {
public:
    Panel(Picture& picture, const Puzzle& puzzle, const Review& review, int left)
        : picture_(picture),
          puzzle_(puzzle),
          review_(review),
          origin_{left + totals_width, header_height} {}

    static int width(const Puzzle& puzzle) { return totals_width + puzzle.side * cell + margin; }

    void draw(const std::string& heading) {
        picture_.label({origin_.x + puzzle_.side * cell / 2, margin + 6}, heading, 14);
        const auto squares = logic_dots::all_squares(puzzle_.side);
        for (const auto layer : {&Panel::draw_ground, &Panel::draw_dot, &Panel::draw_symbol}) {
            for (const Square square : squares) {
                (this->*layer)(square);
            }
        }
        draw_totals();
        if (review_.fault) {
            for (const Square square : review_.fault->squares) {
                picture_.square(corner(square), cell, colour::none, colour::red, 4);
            }
        }
    }

private:
    Point corner(Square square) const {
        return origin_.moved(square.column * cell, square.row * cell);
    }

    Point centre(Square square) const { return corner(square).moved(cell / 2, cell / 2); }

    bool has_dot(Square square) const {
        return logic_dots::has_dot(review_.board, square.row, square.column);
    }

    void draw_ground(Square square) {
        const bool given = logic_dots::at(puzzle_.hints, square) != ' ';
        picture_.square(corner(square), cell, given ? colour::amber : colour::paper, colour::grid);
    }

    void draw_dot(Square square) {
        if (!has_dot(square)) {
            return;
        }
        picture_.disc(centre(square), dot_radius, colour::ink);
        for (const Square next :
             {Square{square.row, square.column + 1}, {square.row + 1, square.column}}) {
            if (has_dot(next)) {
                picture_.line(centre(square), centre(next), colour::ink, dot_radius);
            }
        }
    }

    // The hint if there is one, or else a printed character that is neither a dot nor a space.
    void draw_symbol(Square square) {
        char symbol = logic_dots::at(puzzle_.hints, square);
        if (symbol == ' ' && !has_dot(square)) {
            symbol = logic_dots::at(review_.board, square);
        }
        if (symbol != ' ') {
            picture_.label(centre(square), {&symbol, 1}, 16,
                           has_dot(square) ? colour::paper : colour::ink);
        }
    }

    void draw_total(Point place, int found, int needed) {
        if (found == needed) {
            picture_.label(place, std::to_string(needed), 14);
        } else {
            picture_.label(place, std::to_string(found) + '/' + std::to_string(needed), 11,
                           colour::red);
        }
    }

    void draw_totals() {
        for (int line = 0; line < puzzle_.side; ++line) {
            int across = 0;
            int down = 0;
            for (int i = 0; i < puzzle_.side; ++i) {
                across += has_dot({line, i});
                down += has_dot({i, line});
            }
            draw_total(centre({line, -1}), across, puzzle_.row_totals[line]);
            draw_total(centre({-1, line}), down, puzzle_.column_totals[line]);
        }
    }

    Picture& picture_;
    const Puzzle& puzzle_;
    const Review& review_;
    Point origin_;
};

std::string draw(const Case& shown) {
    const Puzzle puzzle = logic_dots::parse_puzzle(shown.input);
    const Review output = logic_dots::review(puzzle, shown.output);
    const Review answer = logic_dots::review(puzzle, shown.answer);
    const bool show_answer = output.fault && !answer.fault;

    Picture picture(margin + Panel::width(puzzle) * (show_answer ? 2 : 1),
                    header_height + puzzle.side * cell + 8);
    Panel(picture, puzzle, output, margin).draw("Printed");
    if (show_answer) {
        Panel(picture, puzzle, answer, margin + Panel::width(puzzle)).draw("A solution");
    }

    const std::string verdict =
        output.fault ? "Wrong: " + output.fault->reason + '.' : "Every rule is kept.";
    picture.caption(verdict, output.fault ? colour::red : colour::ink);
    picture.caption("Shapes: " + std::string(validation::Reader(shown.input).line()));
    picture.caption("Shaded squares are hints. A total that is not met reads found/needed.");
    return picture.to_svg("A Logic Dots board of side " + std::to_string(puzzle.side) + ". " +
                          verdict);
}

}  // namespace

int main(int argc, char** argv) {
    return visualize(argc, argv, draw);
}
