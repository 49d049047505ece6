#include "analysis/golf/time_allowance.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

TimeAllowance allowance_after_case_of(double seconds) {
    SubmissionResult original;
    original.limits.cpu_s = 10;
    original.cases.emplace_back().charged_ms = 1000 * seconds;
    return TimeAllowance(original);
}

}  // namespace

TEST_CASE(
    "a shorter version may use half the limit where the original is slowest, and less elsewhere") {
    TimeAllowance allowance = allowance_after_case_of(0.05);
    CHECK(allowance.on_case(0.001) == 5);
    CHECK(allowance.on_new_input(0.001) == 5);

    allowance.note_original(1);
    CHECK(allowance.longest_s() == 5);
    CHECK(allowance.on_case(0.2) == doctest::Approx(1));
    CHECK(allowance.on_case(0) == doctest::Approx(0.1));

    allowance.note_original(5);
    CHECK(allowance.longest_s() == doctest::Approx(6.6));
    CHECK(allowance.on_case(1) == doctest::Approx(1.4));
    CHECK(allowance.on_case(9) == 10);
}

TEST_CASE("on a new input, a shorter version may lose only twice what the cases show") {
    TimeAllowance allowance = allowance_after_case_of(0.25);
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(0.5));
    allowance.note_slowest_case(1);
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(1.7));
    allowance.note_slowest_case(5);
    CHECK(allowance.on_new_input(0.2) == doctest::Approx(4));
}

}  // namespace judge
