#include "judging/cases/bounds_log.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

std::string misses_in(const Strings& logs) {
    BoundsLog all;
    for (const std::string& log : logs) all.add(BoundsLog(log));
    return join(all.misses(), "\n");
}

TEST_CASE("a bound is missed only if every input misses it, and the nearest value is named") {
    const std::string bounds = "constant-bounds \"n\": 1 200\n";
    const std::string nine = "\"n\":\n" + bounds + "values \"n\": 9 9\n";
    const std::string wide = "\"n\":\n" + bounds + "values \"n\": 10 57\n";
    CHECK(misses_in({nine, wide}) ==
          "n never reaches 200; the largest is 57\nn never reaches 1; the smallest is 9");
    CHECK(misses_in({"\"n\": min-value-hit\n" + bounds, nine, "\"n\": max-value-hit\n"}).empty());
}

TEST_CASE("testlib's log names no value, and a bound that varies has no number") {
    const std::string first = "\"x\": min-value-hit\nfeature \"f\":\nconstant-bounds \"x\": 1 5\n";
    CHECK(misses_in({first, "variable \"x\"\n\":\n"}) == "x never reaches 5");
    CHECK(misses_in({first, "\"x\":\nconstant-bounds \"x\": 1 6\n"}) ==
          "x never reaches its upper bound");
    CHECK(misses_in({"\"x\": max-value-hit\nconstant-bounds \"x\": ? 6\n"}) ==
          "x never reaches its lower bound");
}

}  // namespace
}  // namespace judge
