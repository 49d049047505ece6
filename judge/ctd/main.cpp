// judge-ctd FILE           validates standard input, and exits with 42 or 43
// judge-ctd --check FILE   only reads the program
//
// With JUDGE_BOUNDS=PATH, it writes there which bounds a valid input reaches. With
// JUDGE_GENERATE="SEED SIZE", it prints a valid input, or exits with 1 if it finds none.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "ctd/generate.hpp"
#include "ctd/tally.hpp"
#include "ctd/validate.hpp"

namespace judge::ctd {
namespace {

constexpr int exit_gave_up = 1;
constexpr int exit_mistake = 2;
constexpr int exit_valid = 42;
constexpr int exit_invalid = 43;

std::string all_of(std::istream& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return std::move(text).str();
}

int print_input(const Script& script, const char* request) {
    constexpr std::uint64_t most_steps = 300'000'000;
    std::uint64_t seed = 0;
    std::int64_t size = 0;
    if (std::istringstream words(request); !(words >> seed >> size))
        throw std::runtime_error("JUDGE_GENERATE must be a seed and a size");
    Budget budget(most_steps);
    const auto input = generate(script, seed, size, budget);
    if (!input) return exit_gave_up;
    return std::cout << *input << std::flush ? 0 : exit_mistake;
}

int check_input(const Script& script) {
    const char* log = std::getenv("JUDGE_BOUNDS");
    const auto tally = log ? std::make_unique<Tally>(script) : nullptr;
    Budget budget;
    if (const auto objection = objection_to(all_of(std::cin), script, budget, tally.get())) {
        std::cerr << *objection << '\n';
        return exit_invalid;
    }
    if (log) std::ofstream(log) << tally->log();
    return exit_valid;
}

int run_file(const char* path, bool only_checks) try {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("it cannot be read");
    const Script script = parse(all_of(file));
    if (only_checks) return 0;
    const char* request = std::getenv("JUDGE_GENERATE");
    return request ? print_input(script, request) : check_input(script);
} catch (const Mistake& mistake) {
    std::cerr << path << ':' << mistake.line << ": error: " << mistake.what() << '\n';
    return exit_mistake;
} catch (const std::exception& failure) {
    std::cerr << path << ": " << failure.what() << '\n';
    return exit_mistake;
}

}  // namespace
}  // namespace judge::ctd

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
    const bool only_checks = count > 1 && std::string_view(words[1]) == "--check";
    if (count < 2 + only_checks) {
        std::cerr << "usage: judge-ctd [--check] FILE\n";
        return judge::ctd::exit_mistake;
    }
    // A sanitizer's search for leaks at a normal exit cannot run in the sandbox.
    std::_Exit(judge::ctd::run_file(words[1 + only_checks], only_checks));
}
