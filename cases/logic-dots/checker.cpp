// Accepts any board that keeps the rules. A puzzle may have several, so ANSWER is never read.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include "rules.hpp"

namespace {

int check(const std::string& input_path, const std::filesystem::path& feedback_folder) {
    const logic_dots::Puzzle puzzle = logic_dots::parse_puzzle(validation::read_file(input_path));
    const auto fault = logic_dots::review(puzzle, validation::read_all(std::cin)).fault;
    if (!fault) {
        return validation::exit_accepted;
    }
    std::ofstream message(feedback_folder / "judgemessage.txt");
    if (!(message << fault->reason << '\n' << std::flush)) {
        throw std::runtime_error("cannot write in " + feedback_folder.string());
    }
    return validation::exit_rejected;
}

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    if (argc < 4) {
        std::cerr << "usage: checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT\n";
        return 2;
    }
    try {
        return check(argv[1], argv[3]);
    } catch (const std::exception& error) {
        // Neither 42 nor 43: the solution is not to blame.
        std::cerr << "cannot check " << argv[1] << ": " << error.what() << '\n';
        return 2;
    }
}
