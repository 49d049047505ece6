#include "analysis/search/draw_edits.hpp"

#include <bit>
#include <charconv>
#include <random>

namespace judge {
namespace {

class DrawEditor {
public:
    DrawEditor(Draws& draws, const Draws& landmarks, std::uint64_t seed)
        : draws_(draws), landmarks_(landmarks), random_(seed) {}

    void edit() {
        using Edit = void (DrawEditor::*)(const Places&);
        const auto edit = one_of<Edit>(
            {&DrawEditor::narrow, &DrawEditor::narrow, &DrawEditor::narrow, &DrawEditor::to_ends,
             &DrawEditor::to_landmarks, &DrawEditor::echo, &DrawEditor::sort, &DrawEditor::nudge});
        (this->*edit)(choose_places());
    }

private:
    using Places = std::vector<std::size_t>;

    /// Not a standard distribution, since those differ from library to library.
    std::uint64_t below(std::uint64_t count) { return random_() % count; }

    template <typename Item>
    Item one_of(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    /// Nothing says which draws are the items of a list, so each rule is one common way to be so.
    Places choose_places() {
        const std::size_t count = draws_.size();
        const std::size_t pivot = below(count);
        const std::size_t head = below(4);
        const auto digits = [&](std::size_t i) { return 64 - std::countl_zero(draws_[i]); };
        const auto is_chosen = one_of<std::function<bool(std::size_t)>>({
            [&](std::size_t) { return true; },
            [&](std::size_t i) { return i >= head; },
            [&](std::size_t i) { return std::abs(digits(i) - digits(pivot)) <= 4; },
            [&](std::size_t i) { return i % 2 == pivot % 2; },
            [&](std::size_t) { return below(2) == 0; },
            [&](std::size_t i) { return i == (pivot % 2 ? head : count - 1 - head / 2); },
        });
        Places places;
        for (std::size_t i = 0; i < count; ++i) {
            if (is_chosen(i)) places.push_back(i);
        }
        return places.empty() ? Places{pivot} : places;
    }

    static std::uint64_t shifted(std::uint64_t draw, std::uint64_t up, std::uint64_t down) {
        return std::max(draw + std::min(up, highest_draw - draw), down) - down;
    }

    std::uint64_t next_to(std::uint64_t draw) { return shifted(draw, below(3), 1); }
    std::uint64_t landmark() { return landmarks_.empty() ? 0 : one_of(landmarks_); }

    void narrow(const Places& places) {
        const auto width = one_of<std::uint64_t>({1, 2, 2, 3, 3, 5, 8});
        const auto centre = one_of<std::uint64_t>({0, 0, landmark(), draws_[one_of(places)]});
        const std::uint64_t lowest = shifted(centre, 0, width / 2);
        for (const std::size_t i : places) draws_[i] = shifted(lowest, below(width), 0);
    }

    void to_ends(const Places& places) {
        const auto ends = one_of<Draws>({{highest_draw}, {0, highest_draw}, {0, highest_draw}});
        for (const std::size_t i : places) draws_[i] = one_of(ends);
    }

    void to_landmarks(const Places& places) {
        for (const std::size_t i : places) {
            draws_[i] = one_of<std::uint64_t>({0, landmark(), landmark(), next_to(landmark())});
        }
    }

    void echo(const Places& places) {
        const bool is_exact = below(3) > 0;
        for (const std::size_t i : places) {
            if (i == 0) continue;
            const std::size_t back = one_of<std::size_t>({1, 2, 1 + below(i)});
            const std::uint64_t earlier = draws_[i - std::min(i, back)];
            draws_[i] = is_exact ? earlier : next_to(earlier);
        }
    }

    void sort(const Places& places) {
        Draws chosen = converted(places, [&](std::size_t i) { return draws_[i]; });
        std::sort(chosen.begin(), chosen.end());
        if (below(2) == 0) std::reverse(chosen.begin(), chosen.end());
        for (std::size_t i = 0; i < places.size(); ++i) draws_[places[i]] = chosen[i];
    }

    void nudge(const Places& places) {
        std::uint64_t& draw = draws_[one_of(places)];
        draw = draw > 0 && below(2) == 0 ? draw - 1 : shifted(draw, 1, 0);
    }

    Draws& draws_;
    const Draws& landmarks_;
    std::mt19937_64 random_;
};

}  // namespace

Draws landmarks_from(const Draws& bounds, std::string_view lowest_input) {
    constexpr std::size_t most = 8;
    Draws landmarks;
    const auto add = [&](std::uint64_t draw) {
        if (draw > 1 && landmarks.size() < most && !contains(landmarks, draw))
            landmarks.push_back(draw);
    };
    for (std::size_t minus = 0; (minus = lowest_input.find('-', minus)) != std::string::npos;) {
        std::uint64_t distance_to_zero = 0;
        std::from_chars(lowest_input.begin() + ++minus, lowest_input.end(), distance_to_zero);
        add(distance_to_zero);
    }
    for (const std::uint64_t bound : bounds) add(bound);
    return landmarks;
}

Draws edit_draws(Draws draws, const Draws& landmarks, std::uint64_t seed) {
    if (!draws.empty()) DrawEditor(draws, landmarks, seed).edit();
    return draws;
}

Draws redraw_a_few(Draws draws, std::uint64_t seed) {
    if (draws.empty()) return draws;
    std::mt19937_64 random(seed);
    for (auto left = 1 + random() % 3; left > 0; --left) {
        const std::size_t place = random() % draws.size();
        const std::uint64_t scale =
            std::max(draws[place], draws[(place + random() % 3) % draws.size()]);
        draws[place] = random() % (std::min(scale, highest_draw / 4) * 3 / 2 + 3);
    }
    return draws;
}

Draws with_spare_draws(const Draws& draws) {
    Draws twice = draws;
    append(twice, draws);
    return twice;
}

}  // namespace judge
