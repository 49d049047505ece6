#pragma once

// The command line that every generator has: `generator SEED SIZE [ARGS...]`.

#include <charconv>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include <concepts>
#include "random.hpp"

using Arguments = std::vector<std::string>;

// The argument `text`, which the usage line calls `name`, as a number from `low` to `high`.
template <std::integral Integer>
Integer integer_argument(const std::string& name, const std::string& text, Integer low,
                         Integer high) {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || value < low || value > high) {
        throw std::invalid_argument(name + " must be an integer from " + std::to_string(low) +
                                    " to " + std::to_string(high) + ", not '" + text + "'");
    }
    return value;
}

// The same in 64 bits, for bounds of two types such as 0 and 1e15.
inline std::int64_t integer_argument(const std::string& name, const std::string& text,
                                     std::int64_t low, std::int64_t high) {
    return integer_argument<std::int64_t>(name, text, low, high);
}

// `Size` is the type in which `print_case` takes its size. A bound beyond it does not compile.
template <typename Size>
struct Generator {
    std::string usage;
    Size smallest_size;
    Size largest_size;
    // Prints one case. Throws std::invalid_argument for ARGS that it does not know.
    void (*print_case)(Random& random, Size size, const Arguments& args);

    // The whole of a generator's main().
    int run(int argc, char** argv) const {
        std::ios::sync_with_stdio(false);
        try {
            if (argc < 3) {
                throw std::invalid_argument("SEED and SIZE are needed");
            }
            Random random(integer_argument<std::uint64_t>("SEED", argv[1], 0, UINT64_MAX));
            const Size size = integer_argument("SIZE", argv[2], smallest_size, largest_size);
            print_case(random, size, Arguments(argv + 3, argv + argc));
            if (!std::cout.flush()) {
                throw std::runtime_error("cannot write the case");
            }
            return 0;
        } catch (const std::exception& error) {
            std::cerr << error.what() << "\nusage: " << usage << '\n';
            return 2;
        }
    }
};

template <typename Size>
Generator(std::string, std::int64_t, std::int64_t, void (*)(Random&, Size, const Arguments&))
    -> Generator<Size>;
