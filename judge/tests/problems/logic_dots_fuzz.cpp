// Any output gets a review whose reason is printable and whose squares lie on the board. The input
// is a puzzle, a NUL and an output; without a valid puzzle, all of it is output for a fixed one.

#include <cstdint>
#include <cstdlib>

#include "../../../cases/logic-dots/rules.hpp"

namespace {

void check_review(const logic_dots::Puzzle& puzzle, std::string_view output) {
    const auto fault = logic_dots::review(puzzle, output).fault;
    if (!fault) return;
    for (const char c : fault->reason) {
        if (c < ' ' || c > '~') std::abort();
    }
    for (const auto [row, column] : fault->squares) {
        if (std::min(row, column) < 0 || std::max(row, column) >= puzzle.side) std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto fixed = logic_dots::parse_puzzle("3x1 2x1 1x1\n1 1 2 2\n3 0 3 0\n4\n  >\n#");
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const std::size_t split = text.find('\0');
    try {
        check_review(logic_dots::parse_puzzle(text.substr(0, split)), text.substr(split + 1));
    } catch (const validation::InvalidCase&) {
        check_review(fixed, text);
    }
    return 0;
}
