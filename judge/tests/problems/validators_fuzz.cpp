// Any bytes are either refused as an invalid case, or have a canonical form that is itself valid
// and canonical.

#include <cstdint>
#include <cstdlib>

#include "../../../cases/dots-and-boxes/game.hpp"
#include "../../../cases/logic-dots/puzzle.hpp"
#include "../../../cases/rooks/board.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    for (const auto canonical_form :
         {dots_and_boxes::canonical_form, logic_dots::canonical_form, rooks::canonical_form}) {
        std::string canonical;
        try {
            canonical = canonical_form(text);
        } catch (const validation::InvalidCase&) {
            continue;
        }
        if (canonical_form(canonical) != canonical) std::abort();
    }
    return 0;
}
