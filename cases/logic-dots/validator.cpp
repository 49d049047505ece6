#include "puzzle.hpp"

int main() {
    return validation::validate(logic_dots::canonical_form);
}
