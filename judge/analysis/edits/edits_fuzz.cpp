// Any text as an input: its layout gives it back, and no edit of it goes out of bounds.
#include "analysis/edits/cuts.hpp"
#include "analysis/edits/editor.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge::edits;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    judge::Dice dice(std::hash<std::string_view>()(text));
    Vocabulary vocabulary;
    vocabulary.add_input(text);
    Layout layout = read_layout(text, dice);
    if (layout.text() != text) std::abort();

    Editor editor(vocabulary, dice.chance(80) ? Daring::bold : Daring::cautious, dice);
    const auto on_a_copy = [&](auto change) {
        Layout copy = layout;
        if (change(copy) && !copy.counters.empty()) layout = std::move(copy);
    };
    for (int round = 0; round < 4; ++round) {
        on_a_copy([&](Layout& own) { return editor.edit(own, 8); });
        on_a_copy([&](Layout& own) { return editor.magnify(own, dice.below(3), largest_number); });
        on_a_copy([&](Layout& own) { return dice.chance(20) && editor.grow(own, 20); });
        on_a_copy([&](Layout& own) { return editor.cut_down(own, 6); });
        on_a_copy([&](Layout& own) {
            return pack_values(own, 1) && simplify_char(own, dice.below(9), dice.chance(50));
        });
        on_a_copy([&](Layout& own) {
            const std::vector<std::size_t> counters = counters_of_lists(own);
            if (counters.empty() || own.counters[counters[0]].value < 1) return false;
            return cut_items(own, counters[0], 0, 1,
                             static_cast<Mending>(dice.below(ways_to_mend_indexes)));
        });
    }
    return 0;
}
