#include "generators/random.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <limits>
#include <map>

#include "tests/support/machine.hpp"

namespace judge::test {
namespace {

/// A source made while the environment variable names the file.
Random random_with(const char* variable, const fs::path& file) {
    struct Unset {
        const char* name;
        ~Unset() { unsetenv(name); }
    } const unset{variable};
    setenv(variable, file.c_str(), 1);
    return Random(1);
}

TEST_CASE("the random source is SplitMix64") {
    Random random(0);
    CHECK(random.between<std::uint64_t>(0, UINT64_MAX) == 0xe220a8397b1dcdaf);
    CHECK(random.between<std::uint64_t>(0, UINT64_MAX) == 0x6e789e6aa1b965f4);
}

TEST_CASE("every order of a shuffle is about as likely") {
    Random random(1);
    std::map<std::vector<int>, int> counts;
    for (int i = 0; i < 6000; ++i) {
        std::vector<int> items = {1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    CHECK(counts.size() == 6);
    for (const auto& entry : counts) CHECK(std::abs(entry.second - 1000) < 100);
}

TEST_CASE("a recorded draw is the offset from the low bound") {
    const Folder folder;
    const int value = random_with("JUDGE_RECORD", folder / "draws").between(-500, 500);
    CHECK(read(folder / "draws") == std::to_string(value + 500) + '\n');
}

TEST_CASE("replayed draws are clamped, and past their end every choice is the simplest") {
    const Folder folder;
    Random random = random_with("JUDGE_REPLAY", folder.write("draws", "3\n99\n4294967295\n"));
    CHECK(random.between(-10, 10) == -7);
    CHECK(random.between(1, 6) == 6);
    using Limits = std::numeric_limits<int>;
    CHECK(random.between(Limits::min(), Limits::max()) == Limits::max());

    CHECK(random.between(5, 9) == 5);
    CHECK_FALSE(random.chance(99));
    CHECK(random.pick<char>({'a', 'b'}) == 'a');
    std::vector<int> items = {1, 2, 3, 4};
    random.shuffle(items);
    CHECK(items == std::vector{1, 2, 3, 4});
}

TEST_CASE("the random source refuses what it cannot do") {
    Random random(1);
    CHECK_THROWS_WITH(random.between(2, 1), "no integer lies between 2 and 1");
    CHECK_THROWS_WITH(random.pick(std::vector<int>{}), "cannot pick from an empty list");
    const Folder folder;
    CHECK_THROWS_AS(random_with("JUDGE_REPLAY", folder / "missing"), std::runtime_error);
}

}  // namespace
}  // namespace judge::test
