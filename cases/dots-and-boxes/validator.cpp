#include "game.hpp"

int main() {
    return validation::validate(dots_and_boxes::canonical_form);
}
