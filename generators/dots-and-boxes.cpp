// A finished game on SIZE x SIZE dots: every line once, in random order, either end first.

#include <iostream>
#include <utility>
#include <vector>

#include "generator.hpp"

namespace {

std::vector<std::pair<int, int>> all_lines(int side) {
    std::vector<std::pair<int, int>> lines;
    for (int dot = 0; dot < side * side; ++dot) {
        if (dot % side + 1 < side) {
            lines.emplace_back(dot, dot + 1);
        }
        if (dot / side + 1 < side) {
            lines.emplace_back(dot, dot + side);
        }
    }
    return lines;
}

void print_game(Random& random, int side, const Arguments& args) {
    if (!args.empty()) {
        throw std::invalid_argument("nothing may follow SIZE");
    }
    auto moves = all_lines(side);
    random.shuffle(moves);
    for (auto [from, to] : moves) {
        if (random.chance(50)) {
            std::swap(from, to);
        }
        std::cout << from << ' ' << to << '\n';
    }
}

}  // namespace

int main(int argc, char** argv) {
    return Generator{"dots-and-boxes SEED SIZE", 3, 12, print_game}.run(argc, argv);
}
