#include "analysis/golf/time_allowance.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

TimeAllowance allowance_for(const CaseTimes& times) {
    SubmissionResult original;
    original.limits.cpu_s = 10;
    for (const double seconds : times) original.cases.emplace_back().charged_ms = 1000 * seconds;
    return TimeAllowance(original);
}

}  // namespace

TEST_CASE(
    "a shorter version may use half the limit where the original is slowest, and less elsewhere") {
    TimeAllowance allowance = allowance_for({0.2, 1});
    CHECK(allowance.on_case(0) == doctest::Approx(1.1));
    CHECK(allowance.on_case(1) == 5);
    CHECK(allowance.allows({1, 4}));

    allowance.note_original(5);
    CHECK(allowance.on_case(1) == doctest::Approx(1.4));
    CHECK(!allowance.allows({0.2, 4}));
    CHECK(allowance.longest_s() == doctest::Approx(6.6));
    CHECK(allowance.on_new_input(9) == 10);
}

TEST_CASE("a shorter version of a very quick solution may not be slower without bound") {
    CHECK(allowance_for({0.002}).on_case(0) == doctest::Approx(0.2));
}

TEST_CASE("on a new input, a shorter version may lose only twice what the cases show") {
    TimeAllowance allowance = allowance_for({0.25});
    allowance.note_present_version({1});
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(1.7));
    allowance.note_present_version({5});
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(4.1));
    allowance.note_present_version({0.1});
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(0.5));
}

}  // namespace judge
