#include "generator.hpp"

// `args` are those of the group in problem.json.
void print_case(Random& random, int size, const Arguments& args) {
    const auto largest = integer_argument<std::int64_t>("LARGEST", args.at(0), 0, INT64_MAX);
    std::cout << size << '\n';
    for (int i = 1; i <= size; ++i) {
        std::cout << random.between<std::int64_t>(0, largest) << (i < size ? ' ' : '\n');
    }
}

int main(int argc, char** argv) {
    return Generator{"generator SEED SIZE LARGEST", 1, 100, print_case}.run(argc, argv);
}
