#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "brute_force.hpp"
#include "programs.hpp"

namespace judge::test {
namespace {

fs::path solution_file(const std::string& problem, const std::string& name) {
    return source_root() / "solutions" / problem / name;
}

/// Runs a solution on inputs from every generated group, kept small enough for a golfed program.
void check_on_generated_inputs(const std::string& problem, const Strings& command, int per_group) {
    const int largest = problem == "logic-dots" ? 7 : 3000;
    const int smallest = generated_groups(problem).front().smallest;
    for (const Group& group : generated_groups(problem)) {
        const int size_count = std::min(group.largest, largest) - smallest + 1;
        for (int seed = 0; seed < per_group; ++seed) {
            const int size = smallest + seed * size_count / per_group;
            const std::string input = generate(problem, seed, size, group.args);
            CHECK_MESSAGE(is_right(problem, input, output_of(command, {.input = input})),
                          command.back(), " on ", problem, " ", group.name, ", seed ", seed);
        }
    }
}

/// The puzzle as a solver sees it that takes `symbol` for a space.
logic_dots::Puzzle without(char symbol, logic_dots::Puzzle puzzle) {
    for (std::string& row : puzzle.hints) std::replace(row.begin(), row.end(), symbol, ' ');
    return puzzle;
}

TEST_CASE("the reference and the stored answer agree on every stored case") {
    for (const std::string& problem : problem_names) {
        for (const StoredCase& stored : stored_cases(problem)) {
            INFO(problem, " ", stored.name);
            CHECK(is_right(problem, stored.input, stored.answer));
            if (problem == "logic-dots") {
                CHECK(is_right(problem, stored.input, solve(problem, stored.input)));
            }
        }
    }
}

TEST_CASE("the published answers are stored as published") {
    CHECK(fixed_case("dots-and-boxes", "example").answer == "3 1\n");
    int number = 0;
    for (const std::string answer : {"100", "4", "20", "1", "0", "3900"}) {
        CHECK(fixed_case("rooks", "published-" + std::to_string(++number)).answer == answer + '\n');
    }
    CHECK(solve("rooks", generate("rooks", 1, 1'000'000, {"diagonal"})) == "0\n");
}

TEST_CASE("the Dots and Boxes reference agrees with brute force") {
    for (int seed = 0; seed < 200; ++seed) {
        const std::string input = generate("dots-and-boxes", seed, 3 + seed % 10);
        CHECK_MESSAGE(solve("dots-and-boxes", input) == brute_force::dots_and_boxes(input), input);
    }
}

TEST_CASE("the rooks reference agrees with brute force") {
    for (int seed = 0; seed < 200; ++seed) {
        const std::string input = generate("rooks", seed, 1 + seed % 40);
        CHECK_MESSAGE(solve("rooks", input) == brute_force::rooks(input), input);
    }
}

TEST_CASE("the Logic Dots reference prints a solution that brute force finds") {
    for (int seed = 0; seed < 200; ++seed) {
        const std::string input = generate("logic-dots", 1000 + seed, 4 + seed % 3);
        const std::string output = solve("logic-dots", input);
        const auto rows = split_lines(output);
        const auto solutions = brute_force::all_solutions(logic_dots::parse_puzzle(input));
        CHECK_MESSAGE(brute_force::is_among(solutions, {rows.begin(), rows.end()}), input);
    }
}

TEST_CASE("the Logic Dots reference fails aloud on a puzzle with no solution") {
    const std::string input = "1x2\n1 1 0 0\n1 1 0 0\n4\n    \n    \n    \n    \n";
    const Finished finished = run({program("logic-dots", "plain")}, {.input = input});
    CHECK(finished.code == 1);
    CHECK(finished.err == "the puzzle has no solution\n");
}

TEST_CASE("the Logic Dots reference solves the boards that are hard to fill row by row") {
    const std::string lines =
        read(source_root() / "judge/tests/problems/data/logic-dots-dense.jsonl");
    REQUIRE(split_lines(lines).size() == 24);
    for (const std::string_view line : split_lines(lines)) {
        const std::string input = nlohmann::json::parse(line).at("input");
        CHECK_MESSAGE(is_right("logic-dots", input, solve("logic-dots", input)), input);
    }
}

// The two cases of a pair look alike without the symbol and share no solution. So a solver that
// ignores the symbol fails one of them, in whatever order it searches.
TEST_CASE("for each symbol, a pair of fixed cases fails any solver that ignores it") {
    const std::vector<std::pair<char, std::string>> pairs = {
        {'#', "blocked"},    {'*', "single"},  {'<', "right-end"},     {'>', "left-end"},
        {'^', "bottom-end"}, {'v', "top-end"}, {'-', "middle-across"}, {'|', "middle-down"}};
    for (const auto& pair : pairs) {
        INFO(pair.second);
        const auto puzzle = [&](const std::string& suffix) {
            return logic_dots::parse_puzzle(
                fixed_case("logic-dots", "hint-" + pair.second + suffix).input);
        };
        const auto blind = without(pair.first, puzzle("-1"));
        CHECK(to_text(blind) == to_text(without(pair.first, puzzle("-2"))));

        const auto solves = [](const logic_dots::Puzzle& hinted, logic_dots::Board board) {
            for (const auto square : logic_dots::all_squares(hinted.side)) {
                char& printed = board[square.row][square.column];
                if (printed == ' ' && logic_dots::at(hinted.hints, square) == '#') printed = '#';
            }
            return is_right("logic-dots", to_text(hinted), join(board, "\n"));
        };
        const auto guesses = brute_force::all_solutions(blind);
        CHECK(guesses.size() >= 2);
        for (const logic_dots::Board& guess : guesses) {
            CHECK_FALSE((solves(puzzle("-1"), guess) && solves(puzzle("-2"), guess)));
        }
    }
}

TEST_CASE("fast.cpp is right on stored and generated cases") {
    for (const std::string& problem : problem_names) {
        if (problem == "dots-and-boxes") continue;
        const std::string fast = program(problem, "fast");
        for (const StoredCase& stored : stored_cases(problem)) {
            CHECK_MESSAGE(
                is_right(problem, stored.input, output_of({fast}, {.input = stored.input})),
                problem, " ", stored.name);
        }
        check_on_generated_inputs(problem, {fast}, 12);
    }
}

TEST_CASE("golf.cpp is right on generated cases") {
    if (!available("g++")) return;
    const Folder folder;
    for (const std::string& problem : problem_names) {
        const fs::path source = solution_file(problem, "golf.cpp");
        output_of({"g++", "-std=gnu++20", "-O2", "-w", "-fpermissive", "-static", "-o",
                   folder / problem, source});
        check_on_generated_inputs(problem, {folder / problem}, 5);
    }
}

TEST_CASE("golf.c is right on generated cases") {
    if (!available("gcc")) return;
    const Folder folder;
    output_of({"gcc", "-std=gnu17", "-O2", "-w", "-static", "-o", folder / "golf",
               solution_file("logic-dots", "golf.c")});
    check_on_generated_inputs("logic-dots", {folder / "golf"}, 5);
}

TEST_CASE("golf.py is right on generated cases") {
    if (!available("python3")) return;
    // Asked once, because a version manager's shim can take longer to start than a case to run.
    const std::string python =
        output_of({"python3", "-c", "import sys; print(sys.executable, end='')"});
    for (const std::string& problem : problem_names) {
        const fs::path source = solution_file(problem, "golf.py");
        check_on_generated_inputs(problem, {python, source}, 5);
    }
}

}  // namespace
}  // namespace judge::test
