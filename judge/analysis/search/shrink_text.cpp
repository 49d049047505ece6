#include "analysis/search/shrink_text.hpp"

#include "analysis/edits/cuts.hpp"
#include "analysis/edits/editor.hpp"
#include "analysis/search/shrinker.hpp"

namespace judge {
namespace {

class TextShrinker {
public:
    TextShrinker(JudgedInput& failure, edits::Daring daring, const ShrinkJob& job)
        : shrinker_(failure, job), daring_(daring) {}

    Shrinking run() {
        if (text().size() > edits::max_edited_bytes) return {};
        return shrinker_.repeat([this] {
            const std::size_t before = shrinker_.steps();
            cut_lists();
            if (daring_ == edits::Daring::cautious) return;
            cut_lines();
            lower_values();
            change_words();
            if (shrinker_.steps() == before) draw_smaller_ones();
        });
    }

private:
    using Layout = edits::Layout;
    using Change = std::function<bool(Layout&, std::size_t index)>;

    const std::string& text() const { return shrinker_.best().generated; }

    Layout reading(std::uint64_t seed) const {
        Dice dice(seed);
        return edits::read_layout(text(), dice);
    }

    /// Tries changes of a layout, which becomes the one that is adopted. Returns that one's index.
    std::size_t adopt_first(Layout& layout, std::size_t count, const Change& change) {
        const auto make = [&](Worker&, std::size_t index,
                              const std::stop_token&) -> std::optional<JudgedInput> {
            Layout changed = layout;
            if (!change(changed, index)) return std::nullopt;
            const JudgedInput& best = shrinker_.best();
            JudgedInput input{.call = {},
                              .generated = changed.text(),
                              .source = best.source,
                              .settings = best.settings};
            const std::lock_guard lock(mutex_);
            const bool was_tried = in_vain_.contains(std::hash<std::string>()(input.generated));
            if (!was_tried) offered_.emplace(index, std::hash<std::string>()(input.generated));
            return was_tried ? std::nullopt : std::optional(std::move(input));
        };
        const std::size_t adopted = shrinker_.adopt_first(count, make);
        for (const auto& [index, hash] : std::exchange(offered_, {})) {
            if (index < adopted) in_vain_.insert(hash);
        }
        if (adopted < count) change(layout, adopted);
        return adopted;
    }

    /// Runs of items, from halves down to single ones, in each likely reading.
    void cut_lists() {
        constexpr std::size_t readings = 3;
        constexpr std::size_t most_counters = 40;
        for (std::size_t seed = 0; seed < readings; ++seed) {
            Layout layout = reading(seed);
            for (std::size_t counter = 0; counter < std::min(layout.counters.size(), most_counters);
                 ++counter) {
                if (!layout.counters[counter].lists.empty()) cut_list(layout, counter);
            }
        }
    }

    void cut_list(Layout& layout, std::size_t counter) {
        constexpr std::int64_t most_runs = 48;
        constexpr std::size_t ways = edits::ways_to_mend_indexes;
        const auto count = [&] {
            return layout.counters.empty() ? 0 : layout.counters[counter].value;
        };
        for (std::int64_t length = (count() + 1) / 2; length > 0 && count() / length <= most_runs;
             length /= 2) {
            for (std::int64_t start = 0; start + length <= count();) {
                const std::size_t tries = ways * ((count() - start) / length);
                const auto start_of = [&](std::size_t index) {
                    return start + length * static_cast<std::int64_t>(index / ways);
                };
                const std::size_t adopted =
                    adopt_first(layout, tries, [&](Layout& own, std::size_t index) {
                        return edits::cut_items(own, counter, start_of(index), length,
                                                static_cast<edits::Mending>(index % ways));
                    });
                if (adopted == tries) break;
                start = start_of(adopted);
            }
        }
    }

    /// For lists that no reading has found.
    void cut_lines() {
        constexpr std::size_t most_lines = 60;
        constexpr std::size_t ways = edits::ways_to_cut_a_line;
        for (bool has_cut = true; has_cut;) {
            const std::size_t lines = split_lines(text()).size();
            if (lines > most_lines) return;
            Layout layout = reading(0);
            has_cut = adopt_first(layout, ways * lines, [&](Layout& own, std::size_t index) {
                          return edits::cut_line(own, index / ways, index % ways);
                      }) < ways * lines;
        }
    }

    /// All at once, then all that are equal, so that a tie stays one, and then each alone.
    void lower_values() {
        constexpr std::size_t most_lowered = 60;
        Layout layout = reading(0);
        adopt_first(layout, 2, [](Layout& own, std::size_t from) {
            return edits::pack_values(own, static_cast<std::int64_t>(from));
        });
        adopt_first(layout, std::min(edits::free_columns(layout).size(), most_lowered),
                    edits::level_column);
        const edits::Column words = edits::free_words(layout);
        if (words.size() > 20 * most_lowered) return;
        std::map<std::string, std::vector<std::size_t>> places;
        for (std::size_t i = 0; i < words.size(); ++i) places[*words[i]].push_back(i);
        const std::size_t count = words.size();
        for (const auto& [word, same] : places) {
            if (places.size() <= most_lowered && same.size() > 1) lower(layout, same);
        }
        for (std::size_t i = 0; i < std::min(count, most_lowered); ++i) lower(layout, {i});
    }

    /// These of the free words are equal.
    void lower(Layout& layout, const std::vector<std::size_t>& places) {
        const auto number = edits::numbers_in({edits::free_words(layout).at(places[0])});
        if (!number) return;
        const std::int64_t value = number->values[0];
        const auto adopts = [&](std::int64_t lowered) {
            return adopt_first(layout, 1, [&](Layout& own, std::size_t) {
                       const edits::Column words = edits::free_words(own);
                       for (const std::size_t i : places)
                           edits::write_numbers({words[i]}, {{lowered}, number->decimals});
                       return true;
                   }) == 0;
        };
        if (adopts(0) || adopts(number->unit())) return;
        const std::int64_t sign = value < 0 && !adopts(-value) ? -1 : 1;
        lower_by_halves<std::int64_t>(1, std::abs(value),
                                      [&](std::int64_t size) { return adopts(sign * size); });
    }

    /// Drops one character of a word, or makes it the first of the alphabet.
    void change_words() {
        constexpr std::size_t most_chars = 400;
        if (text().size() > most_chars) return;
        Layout layout = reading(0);
        for (std::size_t from = 0, tries = 2 * text().size(); from < tries;) {
            const std::size_t adopted =
                adopt_first(layout, tries - from, [&](Layout& own, std::size_t index) {
                    return edits::simplify_char(own, (from + index) / 2, (from + index) % 2 == 0);
                });
            from += adopted;
        }
    }

    /// Where no item can go, as in a tree, a smaller failure may still be found anew.
    void draw_smaller_ones() {
        constexpr std::size_t tries = 150;
        Layout layout = reading(0);
        const std::int64_t longest = edits::longest_list(layout);
        if (longest <= 2) return;
        const std::size_t round = shrinker_.steps();
        adopt_first(layout, tries, [&](Layout& own, std::size_t index) {
            Dice dice(fresh_seed(round, index));
            return edits::Editor(vocabulary_, daring_, dice)
                .rescale(own, dice.on_any_scale(2, std::min<std::int64_t>(longest, 1000)));
        });
    }

    Shrinker shrinker_;
    edits::Daring daring_;
    edits::Vocabulary vocabulary_;
    std::mutex mutex_;
    std::map<std::size_t, std::size_t> offered_;  ///< the hashes of the present batch, by index
    std::set<std::size_t> in_vain_;               ///< those of earlier ones that were not adopted
};

}  // namespace

Shrinking shrink_text(JudgedInput& failure, edits::Daring daring, const ShrinkJob& job) {
    return TextShrinker(failure, daring, job).run();
}

}  // namespace judge
