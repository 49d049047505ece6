#include "../validation.hpp"

// Checks one case, and returns it as solutions are to get it.
std::string canonical_form(const std::string& text) {
    validation::Reader reader(text);
    const auto count = reader.integer(reader.words(1, "n")[0], 1, 100, "n");
    std::string numbers;
    for (const std::string_view word : reader.words(count, "n integers")) {
        numbers += numbers.empty() ? "" : " ";
        numbers += std::to_string(reader.integer(word, -1000, 1000, "each integer"));
    }
    if (!reader.at_end()) {
        reader.line();
        reader.fail("nothing may follow the integers");
    }
    return std::to_string(count) + "\n" + numbers + "\n";
}

int main() {
    return validation::validate(canonical_form);
}
