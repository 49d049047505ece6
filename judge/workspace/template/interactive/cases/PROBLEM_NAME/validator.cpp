#include "../validation.hpp"

// Checks one case, and returns it as the interactor is to get it.
std::string canonical_form(const std::string& text) {
    validation::Reader reader(text);
    const auto secret = reader.integer(reader.words(1, "the secret")[0], 1, 1000, "the secret");
    if (!reader.at_end()) {
        reader.line();
        reader.fail("nothing may follow the secret");
    }
    return std::to_string(secret) + "\n";
}

int main() {
    return validation::validate(canonical_form);
}
