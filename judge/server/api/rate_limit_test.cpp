#include "server/api/rate_limit.hpp"

#include <doctest/doctest.h>

namespace judge::club {

TEST_CASE("a rate is counted for each asker, and anew each minute") {
    using namespace std::chrono_literals;
    RateLimit limit(2, "tries");
    const auto start = Clock::now();
    limit.take("red", start);
    limit.take("red", start);
    limit.take("blue", start);
    CHECK_THROWS_WITH(limit.take("red", start + 15s),
                      "the limit is 2 tries a minute; try again in 45 s");
    limit.give_back("red");
    CHECK_NOTHROW(limit.take("red", start + 15s));
    CHECK_NOTHROW(limit.take("red", start + 60s));
}

}  // namespace judge::club
