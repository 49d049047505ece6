#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <random>
#include <vector>

namespace judge {

/// Seeded choices. The standard distributions would differ from library to library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::uint64_t below(std::uint64_t count) { return random_() % count; }
    bool chance(unsigned percent) { return below(100) < percent; }

    /// Both ends are included. If they cross, it is `low`.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return high <= low ? low : low + static_cast<std::int64_t>(below(high - low + 1));
    }

    /// The same, with every number of digits as likely as another.
    std::int64_t on_any_scale(std::int64_t low, std::int64_t high) {
        if (high <= low) return low;
        const double share = static_cast<double>(below(1001)) / 1000;
        return between(
            low, std::min<std::int64_t>(high, low + std::llround(std::pow(high - low, share))));
    }

    template <typename Items>
    auto one_of(const Items& items) {
        return *std::next(std::begin(items), below(std::size(items)));
    }
    template <typename Item>
    Item one_of(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 random_;
};

}  // namespace judge
