#include "analysis/timing/statistics.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace judge {
namespace {

/// Timings from a machine whose speed drifts widely, with jitter, and one run in ten disturbed.
class NoisyMachine {
public:
    explicit NoisyMachine(unsigned seed) : random_(seed) {}

    double time(double true_ms) {
        const double drift = 1.5 + 0.5 * std::sin(++runs_ / 40.0);
        const double outlier = uniform() < 0.1 ? 1 + 9 * uniform() : 1;
        return true_ms * drift * (1 + 0.15 * uniform()) * outlier;
    }

    /// One round, in a random order as `bench` runs it.
    void add_round(double factor, std::vector<double>& times, std::vector<double>& baseline) {
        const bool baseline_is_first = uniform() < 0.5;
        if (baseline_is_first) baseline.push_back(time(10));
        times.push_back(time(10 * factor));
        if (!baseline_is_first) baseline.push_back(time(10));
    }

private:
    double uniform() { return static_cast<double>(random_()) / std::mt19937::max(); }

    std::mt19937 random_;
    int runs_ = 0;
};

template <typename Stop>
Ratio measure_until(unsigned seed, double factor, Stop stop) {
    NoisyMachine machine(seed);
    std::vector<double> times;
    std::vector<double> baseline;
    Ratio ratio;
    while (times.size() < 150 && !stop(ratio)) {
        machine.add_round(factor, times, baseline);
        ratio = paired_ratio(times, baseline);
    }
    return ratio;
}

}  // namespace

TEST_CASE("the interval holds even for a caller who stops the moment that it is wrong") {
    const auto is_wrong = [](const Ratio& ratio) { return ratio.low > 1.2 || ratio.high < 1.2; };
    int wrong = 0;
    for (unsigned seed = 0; seed < 1000; ++seed)
        wrong += is_wrong(measure_until(seed, 1.2, is_wrong)) ? 1 : 0;
    CHECK(wrong <= 10);
}

TEST_CASE("equal solutions are the same, and a fifth slower is slower") {
    const auto is_tight = [](const Ratio& ratio) { return ratio.is_tight(); };
    for (unsigned seed = 0; seed < 100; ++seed) {
        CHECK(measure_until(seed, 1.0, is_tight).comparison() == "same");
        CHECK(measure_until(seed, 1.2, is_tight).comparison() == "slower");
        CHECK(measure_until(seed, 0.5, is_tight).comparison() == "faster");
    }
}

TEST_CASE("nothing is claimed from too few rounds, or for a difference under 5%") {
    CHECK_FALSE(paired_ratio(std::vector(9, 50.0), std::vector(9, 1.0)).is_bounded());
    CHECK(paired_ratio(std::vector(10, 50.0), std::vector(10, 1.0)).comparison() == "slower");
    const Ratio slight = paired_ratio(std::vector(99, 1.04), std::vector(99, 1.0));
    CHECK(slight.comparison() == "same");
    CHECK(slight.is_told());
    for (const Ratio& unsure : {Ratio{1.36, 0.98, 1.59}, Ratio{1.04, 1.01, 1.08}, Ratio()}) {
        CHECK(unsure.comparison() == "same");
        CHECK(!unsure.is_told());
    }
}

}  // namespace judge
