#include <doctest/doctest.h>

#include <bit>
#include <nlohmann/json.hpp>

#include "brute_force.hpp"
#include "cases/logic-dots/rules.hpp"
#include "generators/random.hpp"
#include "programs.hpp"

namespace judge::test {
namespace {

using logic_dots::Board;
using logic_dots::Puzzle;

/// Every board of '*' that meets the totals, whatever else it breaks.
void add_boards_with_right_totals(const Puzzle& puzzle, const Board& rows_so_far,
                                  const std::vector<int>& columns_left,
                                  std::vector<Board>& boards) {
    const int row = static_cast<int>(rows_so_far.size());
    if (row == puzzle.side) {
        boards.push_back(rows_so_far);
        return;
    }
    for (unsigned pattern = 0; pattern < 1U << puzzle.side; ++pattern) {
        if (std::popcount(pattern) != puzzle.row_totals[row]) continue;
        Board next = rows_so_far;
        next.emplace_back();
        std::vector<int> left = columns_left;
        for (int column = 0; column < puzzle.side; ++column) {
            const bool dot = (pattern >> column & 1) != 0;
            next.back() += dot ? '*' : (puzzle.hints[row][column] == '#' ? '#' : ' ');
            left[column] -= dot;
        }
        if (*std::min_element(left.begin(), left.end()) >= 0) {
            add_boards_with_right_totals(puzzle, next, left, boards);
        }
    }
}

/// The board with one or two squares overwritten or exchanged.
Board mutated(Random& random, Board board) {
    const auto any_square = [&]() -> char& {
        std::string& row = board[random.between<std::size_t>(0, board.size() - 1)];
        return row[random.between<std::size_t>(0, row.size() - 1)];
    };
    for (int edits = random.between(1, 2); edits > 0; --edits) {
        char& square = any_square();
        if (random.chance(50)) {
            std::swap(square, any_square());
        } else {
            square = random.pick<char>({' ', '#', '*', '<', '>', '^', 'v', '-', '|', 'x'});
        }
    }
    return board;
}

TEST_CASE("the checker agrees with the recorded rulings") {
    const std::string lines =
        read(source_root() / "judge/tests/problems/data/logic-dots-checker.jsonl");
    REQUIRE(split_lines(lines).size() == 16);
    for (const std::string_view line : split_lines(lines)) {
        const auto record = nlohmann::json::parse(line);
        INFO(record.at("name").get<std::string>());
        CHECK(check_board(record.at("input"), record.at("output")).code ==
              (record.at("accepted").get<bool>() ? accepted : rejected));
    }
}

TEST_CASE("the checker accepts exactly the boards that brute force finds") {
    Random random(1);
    int right = 0;
    int wrong = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const std::string input = generate("logic-dots", seed, seed % 10 == 0 ? 6 : 4 + seed % 2);
        const Puzzle puzzle = logic_dots::parse_puzzle(input);
        const auto solutions = brute_force::all_solutions(puzzle);
        REQUIRE_MESSAGE(!solutions.empty(), input);

        std::vector<Board> boards(solutions.begin(), solutions.end());
        for (int i = 0; i < 100; ++i) boards.push_back(mutated(random, random.pick(boards)));
        add_boards_with_right_totals(puzzle, {}, puzzle.column_totals, boards);
        for (const Board& board : boards) {
            const std::string output = join(board, "\n");
            const bool is_solution = brute_force::is_among(solutions, board);
            REQUIRE_MESSAGE(logic_dots::review(puzzle, output).fault.has_value() != is_solution,
                            input, "with the output\n", output);
            ++(is_solution ? right : wrong);
        }
    }
    CHECK(right > 1000);
    CHECK(wrong > 1000);
}

TEST_CASE("the checker names the broken rule and its place") {
    const std::string hinted = "3x1 2x1 1x1\n1 1 2 2\n3 0 3 0\n4\n  > \n#   \n    \n    \n";
    const std::string singles = "1x4\n1 1 1 1\n2 0 2 0\n4\n";
    struct Example {
        std::string input;
        std::string output;
        std::string reason;
    };
    const std::vector<Example> examples = {
        {hinted, " \n\n", "no board was printed"},
        {hinted, "* ** *\n", "row 1 is 6 characters long, but the board is 4 wide"},
        {hinted, "* **\n#\n ***\n\ndone\n", "the output goes on after the board's 4 rows"},
        {hinted, "*.**\n", "'.' at row 1, column 2 is not a space or one of # * < > ^ v - |"},
        {hinted, "\x1b[2J", "'\\x1b' at row 1, column 1 is not a space or one of # * < > ^ v - |"},
        {hinted, "  **\n*\n", "a dot stands on the blocked square at row 2, column 1"},
        {hinted, "* **\n\n ***\n", "the blocked square at row 2, column 1 must show its '#'"},
        {hinted, "* **\n##\n ***\n", "'#' at row 2, column 2 is not in the puzzle"},
        {hinted, "* **\n#*\n", "shapes touch at row 1, column 1 and row 2, column 2"},
        {hinted, "  **\n#  *\n", "shapes touch or bend at row 1, column 3 and row 2, column 4"},
        {hinted, " ***\n#\n* **\n",
         "the hint '>' at row 1, column 3 asks for a left end, but the board has a middle dot "
         "across"},
        {hinted, "*\n#\n",
         "the hint '>' at row 1, column 3 asks for a left end, but the board has no dot there"},
        {hinted, "* **\n#\n <->\n",
         "'<' at row 3, column 2 means a right end, but that dot is a left end"},
        {hinted, "* **\n#\n *\n", "row 3 has 1 dot, but needs 3"},
        {hinted, "* **\n#\n***\n", "column 1 has 2 dots, but needs 1"},
        {singles, "*  *\n\n **\n",
         "the board has 1 shape of length 2 (at row 3, column 2), but the puzzle lists 0"},
    };
    for (const Example& example : examples) {
        const Ruling ruling = check_board(example.input, example.output);
        CHECK(ruling.code == rejected);
        CHECK(ruling.reason == example.reason + '\n');
    }
}

TEST_CASE("the checker does not blame the output for a broken puzzle") {
    const Ruling ruling = check_board("3x1\n", "***\n");
    CHECK(ruling.code == 2);
    CHECK(has(ruling.reason, "line 4"));
}

}  // namespace
}  // namespace judge::test
