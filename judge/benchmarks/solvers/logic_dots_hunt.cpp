// Hunts for the 10 x 10 boards on which a Logic Dots solver is slowest, and checks every answer.
//
//   logic_dots_hunt SOLVER random BOARDS SEED    times that many planted boards
//   logic_dots_hunt SOLVER climb SECONDS SEED    moves shapes about for as long as it gets slower
//
// Prints the slowest boards as JSON lines, and their times on standard error.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "../../../cases/logic-dots/rules.hpp"

namespace {

using logic_dots::Puzzle;
using logic_dots::Square;

constexpr int side = logic_dots::largest_side;

struct Shape {
    Square first, last;

    int length() const { return last.row - first.row + last.column - first.column + 1; }

    bool touches(const Shape& other) const {
        return first.row <= other.last.row + 1 && other.first.row <= last.row + 1 &&
               first.column <= other.last.column + 1 && other.first.column <= last.column + 1;
    }
};

using Layout = std::vector<Shape>;

class Planter {
public:
    explicit Planter(unsigned seed) : random_(seed) {}

    Layout plant() {
        std::vector<int> lengths(10 + below(13));
        for (int& length : lengths) length = any_length();
        std::sort(lengths.rbegin(), lengths.rend());
        Layout layout;
        for (const int length : lengths) try_to_add(layout, length);
        return layout;
    }

    // Moves, resizes or drops one or two shapes, and sometimes adds another.
    Layout mutate(Layout layout) {
        std::vector<int> lengths;
        for (int moved = 1 + below(2); moved > 0 && layout.size() > 3; --moved) {
            const auto shape = layout.begin() + below(layout.size());
            if (below(8) > 0) lengths.push_back(below(3) > 0 ? shape->length() : any_length());
            layout.erase(shape);
        }
        if (below(4) == 0) lengths.push_back(any_length());
        for (const int length : lengths) try_to_add(layout, length);
        return layout;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

    int any_length() {
        static const std::vector<int> mostly_short = {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5};
        return mostly_short[below(mostly_short.size())];
    }

    void try_to_add(Layout& layout, int length) {
        for (int attempt = 0; attempt < 60; ++attempt) {
            const int line = below(side), start = below(side - length + 1);
            const int end = start + length - 1;
            const Shape shape =
                below(2) ? Shape{{line, start}, {line, end}} : Shape{{start, line}, {end, line}};
            if (std::none_of(layout.begin(), layout.end(),
                             [&](const Shape& other) { return shape.touches(other); })) {
                layout.push_back(shape);
                return;
            }
        }
    }

    std::mt19937 random_;
};

// The puzzle has no hints, which leaves a solver the most to search.
Puzzle puzzle_of(const Layout& layout) {
    Puzzle puzzle;
    puzzle.side = side;
    puzzle.row_totals = puzzle.column_totals = std::vector<int>(side);
    puzzle.hints.assign(side, std::string(side, ' '));
    std::map<int, int, std::greater<>> counts;
    for (const Shape& shape : layout) {
        ++counts[shape.length()];
        for (int row = shape.first.row; row <= shape.last.row; ++row) {
            for (int column = shape.first.column; column <= shape.last.column; ++column) {
                ++puzzle.row_totals[row];
                ++puzzle.column_totals[column];
            }
        }
    }
    for (const auto& [length, count] : counts) puzzle.shapes.push_back({length, count});
    return puzzle;
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File temporary_file(const std::string& content) {
    File file(std::tmpfile(), std::fclose);
    if (!file) throw std::runtime_error("cannot create a temporary file");
    std::fputs(content.c_str(), file.get());
    std::rewind(file.get());
    return file;
}

// Runs the solver once and returns its CPU time in milliseconds. Throws unless it is right.
double run_once(std::string solver, const Puzzle& puzzle) {
    const File input = temporary_file(to_text(puzzle)), output = temporary_file("");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
    char* arguments[] = {solver.data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawn(&child, solver.c_str(), &actions, nullptr, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot run " + solver);

    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error(solver + " failed on\n" + to_text(puzzle));
    }
    std::string answer(1024, '\0');
    std::rewind(output.get());
    answer.resize(std::fread(answer.data(), 1, answer.size(), output.get()));
    if (const auto fault = review(puzzle, answer).fault) {
        throw std::runtime_error(fault->reason + ", on\n" + to_text(puzzle));
    }
    const auto milliseconds = [](timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; };
    return milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
}

// A time above `record` is measured again, so that a hiccup of the machine sets no record.
double time_against(double record, const std::string& solver, const Layout& layout) {
    const Puzzle puzzle = puzzle_of(layout);
    const double time = run_once(solver, puzzle);
    return time > record ? std::min(time, run_once(solver, puzzle)) : time;
}

// Layouts by their time, slowest first.
using Ranking = std::multimap<double, Layout, std::greater<>>;
constexpr std::size_t boards_kept = 12;

Ranking sample(const std::string& solver, int boards, Planter& planter) {
    Ranking slowest;
    double total = 0;
    for (int i = 0; i < boards; ++i) {
        const Layout layout = planter.plant();
        const double to_beat = slowest.size() < boards_kept ? 0 : slowest.rbegin()->first;
        total += slowest.emplace(time_against(to_beat, solver, layout), layout)->first;
        if (slowest.size() > boards_kept) slowest.erase(std::prev(slowest.end()));
    }
    std::cerr << boards << " boards, all solved; mean " << total / boards << " ms\n";
    return slowest;
}

// Shares the time among boards_kept climbs, and returns the peak of each.
Ranking climb(const std::string& solver, int seconds, Planter& planter) {
    using Clock = std::chrono::steady_clock;
    Ranking peaks;
    int boards = 0;
    while (peaks.size() < boards_kept) {
        const auto deadline = Clock::now() + std::chrono::duration<double>(seconds) / boards_kept;
        Layout current = planter.plant(), peak = current;
        double to_beat = 0, peak_time = 0;
        for (; Clock::now() < deadline; ++boards) {
            const Layout next = planter.mutate(current);
            to_beat *= 0.99;  // The bar sinks, so that the climb can leave a small peak.
            const double time = time_against(to_beat, solver, next);
            if (time > to_beat) std::tie(to_beat, current) = std::tie(time, next);
            if (time > peak_time) std::tie(peak_time, peak) = std::tie(time, next);
        }
        peaks.emplace(peak_time, peak);
    }
    std::cerr << boards << " boards, all solved\n";
    return peaks;
}

void print(const Ranking& ranking, const std::string& prefix) {
    int rank = 0;
    for (const auto& [time, layout] : ranking) {
        const std::string name = prefix + '-' + std::to_string(++rank);
        std::cerr << name << ": " << time << " ms\n";
        std::cout << R"({"name": ")" << name << R"(", "input": ")";
        for (const char symbol : to_text(puzzle_of(layout))) {
            std::cout << (symbol == '\n' ? "\\n" : std::string(1, symbol));
        }
        std::cout << "\"}\n";
    }
}

bool is_positive_number(const std::string& text) {
    return text.size() < 10 && text.find_first_not_of("0123456789") == std::string::npos &&
           text.find_first_not_of('0') != std::string::npos;
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 4 || (words[1] != "random" && words[1] != "climb") ||
        !is_positive_number(words[2]) || !is_positive_number(words[3])) {
        std::cerr << "usage: logic_dots_hunt SOLVER random BOARDS SEED\n"
                     "       logic_dots_hunt SOLVER climb SECONDS SEED\n"
                     "BOARDS, SECONDS and SEED are whole numbers from 1.\n";
        return 2;
    }
    try {
        Planter planter(std::stoi(words[3]));
        const auto hunt = words[1] == "random" ? sample : climb;
        print(hunt(words[0], std::stoi(words[2]), planter), words[1] + '-' + words[3]);
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
