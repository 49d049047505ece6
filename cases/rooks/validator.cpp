#include "board.hpp"

int main() {
    return validation::validate(rooks::canonical_form);
}
