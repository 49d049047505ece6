#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// The source of every choice that a generator makes. A seed gives the same choices on every
// machine and compiler, which std::shuffle and the standard distributions do not promise.
//
// Each choice is one *draw*: its offset from the lowest value allowed. `judge stress` shrinks a
// failing input by editing the list of draws, through two environment variables:
//
//   JUDGE_RECORD   a file that receives the draws, one a line
//   JUDGE_REPLAY   a file of draws to use in place of the seed; one that is too large is clamped,
//                  and past the end every draw is 0
//
// In return a generator must
//   - make one Random, and make the lowest value of each choice the simplest;
//   - end with a valid case whatever it draws, so never "draw again until it fits";
//   - not draw twice among the arguments of one call: compilers differ on which comes first.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {
        open_if_named(replay_, "JUDGE_REPLAY");
        open_if_named(record_, "JUDGE_RECORD");
    }

    // An integer from `low` to `high`, both included.
    template <std::integral Integer>
    Integer between(Integer low, Integer high) {
        if (low > high) {
            throw std::invalid_argument("no integer lies between " + std::to_string(low) + " and " +
                                        std::to_string(high));
        }
        const auto start = static_cast<std::uint64_t>(low);
        return static_cast<Integer>(start + draw(static_cast<std::uint64_t>(high) - start));
    }

    // The same in 64 bits, for bounds of two types such as 0 and 1e15.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return between<std::int64_t>(low, high);
    }

    // True `percent` times in a hundred. False is the simpler outcome.
    bool chance(int percent) { return between(0, 99) >= 100 - percent; }

    // One of `items`. The first is the simplest.
    template <typename Item>
    Item pick(const std::vector<Item>& items) {
        if (items.empty()) {
            throw std::invalid_argument("cannot pick from an empty list");
        }
        return items[draw(items.size() - 1)];
    }

    // Puts `items` in a random order. The order they came in is the simplest.
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t i = 0; i + 1 < items.size(); ++i) {
            std::swap(items[i], items[between(i, items.size() - 1)]);
        }
    }

private:
    template <typename Stream>
    static void open_if_named(Stream& stream, const std::string& variable) {
        const char* path = std::getenv(variable.c_str());
        if (path == nullptr || *path == '\0') {
            return;
        }
        stream.open(path);
        if (!stream) {
            throw std::runtime_error("cannot open " + std::string(path) + ", named by " + variable);
        }
    }

    std::uint64_t draw(std::uint64_t most) {
        const std::uint64_t value = replay_.is_open() ? replayed(most) : uniform(most);
        if (record_.is_open()) {
            record_ << value << '\n';
        }
        return value;
    }

    std::uint64_t replayed(std::uint64_t most) {
        std::uint64_t value = 0;
        replay_ >> value;
        return std::min(value, most);
    }

    std::uint64_t uniform(std::uint64_t most) {
        if (most == UINT64_MAX) {
            return next_bits();
        }
        // The lowest (2^64 mod count) values are thrown away, or small results would be likelier.
        const std::uint64_t count = most + 1;
        const std::uint64_t surplus = -count % count;
        std::uint64_t bits = next_bits();
        while (bits < surplus) {
            bits = next_bits();
        }
        return bits % count;
    }

    // SplitMix64, by Steele, Lea and Flood.
    std::uint64_t next_bits() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_;
    std::ifstream replay_;
    std::ofstream record_;
};
