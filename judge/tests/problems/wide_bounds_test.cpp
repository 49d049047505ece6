// The helpers of validators and generators take bounds beyond 32 bits.
#include <doctest/doctest.h>

#include "cases/validation.hpp"
#include "generators/generator.hpp"

namespace judge::test {
namespace {

constexpr std::int64_t quadrillion = 1'000'000'000'000'000;

void print_wide_case(Random& /*random*/, std::int64_t /*size*/, const Arguments& /*args*/) {}

}  // namespace

TEST_CASE("a validator's bound may have 64 bits") {
    const validation::Reader reader("");
    CHECK(reader.integer("1000000000000000", 0, quadrillion, "n") == quadrillion);
    CHECK(reader.integer("-1000000000000000", -1e15, 1e15, "n") == -quadrillion);
    CHECK_THROWS_WITH(reader.integer("1000000000000001", 0, quadrillion, "n"),
                      doctest::Contains("from 0 to 1000000000000000"));
    static_assert(std::is_same_v<decltype(reader.integer("1", 0, 9, "n")), int>);
}

TEST_CASE("a generator's bounds and sizes may have 64 bits") {
    CHECK(Random(1).between(0, quadrillion) == Random(1).between<std::int64_t>(0, quadrillion));
    CHECK(Random(1).between(1e14, 1e15) >= quadrillion / 10);
    CHECK(integer_argument("N", "1000000000000000", 0, quadrillion) == quadrillion);
    CHECK(Generator{"", 1, quadrillion, print_wide_case}.largest_size == quadrillion);
}

}  // namespace judge::test
