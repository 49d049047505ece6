#include "analysis/timing/growth.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace judge {
namespace {

/// Twelve sizes from 100 to 10,000. The start-up costs 1, and the rest `at_largest` at the end.
std::vector<SizedCost> power_costs(double exponent, double at_largest, double noise,
                                   unsigned seed) {
    std::mt19937 random(seed);
    std::lognormal_distribution<> error(0, noise);
    std::vector<SizedCost> points;
    for (double size = 100; points.size() < 12; size += 900)
        points.push_back(
            {size, (1 + at_largest * std::pow(size / 10'000, exponent)) * error(random)});
    return points;
}

}  // namespace

TEST_CASE("growth is found behind a start-up and noise, and its interval holds the truth") {
    for (const double exponent : {1.0, 2.0, 3.0}) {
        int covered = 0;
        for (unsigned seed = 0; seed < 50; ++seed) {
            const PowerLaw growth = fit_growth(power_costs(exponent, 100, 0.05, seed)).value();
            CHECK(std::abs(growth.exponent - exponent) < 0.2);
            covered += growth.low <= exponent && exponent <= growth.high ? 1 : 0;
        }
        CHECK(covered >= 47);
    }
}

TEST_CASE("no growth is claimed where the points cannot tell") {
    for (unsigned seed = 0; seed < 50; ++seed) {
        CHECK(!fit_growth(power_costs(2, 0, 0.1, seed)));
        CHECK(!fit_growth(power_costs(2, 0.2, 0.1, seed)));
    }
    CHECK(!fit_growth({{1, 1}, {10, 100}, {100, 10'000}}));
    CHECK(!fit_growth({{9, 1}, {9, 2}, {9, 3}, {9, 4}, {9, 5}}));
    CHECK(!fit_growth({{4, 1}, {5, 10}, {6, 1e2}, {7, 1e3}, {8, 1e4}, {9, 1e5}}));
}

}  // namespace judge
