#include "generator.hpp"

// Take every choice from `random`, and `judge stress` can shrink the cases.
void print_case(Random& random, int size, const Arguments& /*args*/) {
    std::cout << size << '\n';
    for (int i = 1; i <= size; ++i) {
        const auto magnitude = random.between(0, 1000);
        std::cout << (random.chance(50) ? -magnitude : magnitude) << (i < size ? ' ' : '\n');
    }
}

int main(int argc, char** argv) {
    return Generator{"generator SEED SIZE", 1, 100, print_case}.run(argc, argv);
}
