#include "analysis/golf/time_allowance.hpp"

#include <doctest/doctest.h>

namespace judge {

TEST_CASE(
    "a shorter version may use half the limit where the original is slowest, and less elsewhere") {
    SubmissionResult original;
    original.limits.cpu_s = 10;
    TimeAllowance allowance(original);
    allowance.note_original(0.05);
    CHECK(allowance.seconds_where(0.001) == 5);

    allowance.note_original(1);
    CHECK(allowance.longest_s() == 5);
    CHECK(allowance.seconds_where(0.2) == doctest::Approx(1));
    CHECK(allowance.seconds_where(0) == doctest::Approx(0.1));

    allowance.note_original(5);
    CHECK(allowance.longest_s() == doctest::Approx(6.6));
    CHECK(allowance.seconds_where(1) == doctest::Approx(1.4));
    CHECK(allowance.seconds_where(9) == 10);
}

}  // namespace judge
