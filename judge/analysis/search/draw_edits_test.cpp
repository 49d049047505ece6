#include "analysis/search/draw_edits.hpp"

#include <doctest/doctest.h>

#include <set>

namespace judge {

TEST_CASE("landmarks are the draws that give 0, and the bounds") {
    CHECK(landmarks_from({1, 99, 1005, 99}, "2\n-5 -5 a-b -\n") == Draws{5, 99, 1005});
    CHECK(landmarks_from({}, "-99999999999999999999999").empty());
}

TEST_CASE("edits of unrelated draws soon give ties, ends, landmarks, neighbours and order") {
    const Draws uniform = {734'001, 12'977, 999'123, 450'450, 88'014, 620'310};
    constexpr std::uint64_t landmark = 500'000;
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Draws draws = edit_draws(uniform, {landmark}, seed);
        REQUIRE(draws.size() == uniform.size());
        REQUIRE(draws == edit_draws(uniform, {landmark}, seed));
        const std::set<std::uint64_t> values(draws.begin(), draws.end());
        seen["tie"] += values.size() < draws.size() ? 1 : 0;
        seen["all equal"] += values.size() == 1 ? 1 : 0;
        seen["lowest"] += values.contains(0) ? 1 : 0;
        seen["highest"] += values.contains(highest_draw) ? 1 : 0;
        seen["landmark"] += values.contains(landmark) ? 1 : 0;
        seen["next to it"] += values.contains(landmark - 1) ? 1 : 0;
        seen["order"] += values.size() == 6 && std::is_sorted(draws.begin(), draws.end()) ? 1 : 0;
    }
    for (const auto& feature : seen) CHECK_MESSAGE(feature.second > 0, feature.first);
}

TEST_CASE("an edit never wraps round the end of the range") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        for (const std::uint64_t draw : edit_draws({0, 0, 0}, {}, seed)) {
            REQUIRE((draw < 10 || draw == highest_draw));
        }
    }
    CHECK(edit_draws({}, {}, 1).empty());
}

}  // namespace judge
