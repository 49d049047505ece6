#include "generator.hpp"

void print_case(Random& random, int size, const Arguments& /*args*/) {
    std::cout << random.between(1, size) << '\n';
}

int main(int argc, char** argv) {
    return Generator{"generator SEED SIZE", 1, 1000, print_case}.run(argc, argv);
}
