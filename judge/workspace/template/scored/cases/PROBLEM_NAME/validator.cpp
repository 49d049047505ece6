#include <cstdint>

#include "../validation.hpp"

// Checks one case, and returns it as solutions are to get it.
std::string canonical_form(const std::string& text, std::int64_t largest) {
    validation::Reader reader(text);
    const auto count = reader.integer(reader.words(1, "n")[0], 1, 100, "n");
    std::string numbers;
    for (const std::string_view word : reader.words(count, "n integers")) {
        const auto number = reader.integer(word, 0, largest, "each integer");
        numbers += (numbers.empty() ? "" : " ") + std::to_string(number);
    }
    if (!reader.at_end()) {
        reader.line();
        reader.fail("nothing may follow the integers");
    }
    return std::to_string(count) + "\n" + numbers + "\n";
}

// The bound comes from "validator_args" in problem.json.
int main(int /*argc*/, char** argv) {
    static const std::int64_t largest = std::stoll(argv[1]);
    return validation::validate(
        [](const std::string& text) { return canonical_form(text, largest); });
}
