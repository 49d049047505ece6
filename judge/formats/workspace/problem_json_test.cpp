#include "formats/workspace/problem_json.hpp"

#include <doctest/doctest.h>

namespace judge {

TEST_CASE("sizes are spread evenly, and reach both ends") {
    for (int index = 0; index < 100; ++index)
        CHECK(spread_size(3, 12, index, 100) == 3 + index / 10);
    CHECK(spread_size(1, 1'000'000, 0, 30) == 1);
    CHECK(spread_size(1, 1'000'000, 29, 30) == 1'000'000);
    CHECK(spread_size(1, 9, 0, 1) == 9);
}

}  // namespace judge
