#include "judging/time_limit.hpp"

#include <doctest/doctest.h>

#include "results/conclusion.hpp"

namespace judge {
namespace {

using enum Verdict;

SubmissionResult timed(Verdict expected, Verdict got, double cpu_ms) {
    SubmissionResult result;
    result.solution = "a.py";
    result.expectation = {{expected}};
    result.cases.emplace_back().verdict = got;
    result.cases.back().cpu_ms = cpu_ms;
    conclude(result, Coverage::whole);
    return result;
}

DerivedTime derived_from(const std::vector<SubmissionResult>& results) {
    Problem problem;
    problem.derived_limit = {.multiplier = 2, .resolution_s = 0.5};
    return derive_time_limit(problem, results);
}

}  // namespace

TEST_CASE("the limit is a multiple of the slowest run, rounded up") {
    CHECK(derived_from({timed(AC, AC, 0)}).seconds == 0.5);
    CHECK(derived_from({timed(AC, AC, 500)}).seconds == 1);
    CHECK(derived_from({timed(AC, AC, 100), timed(WA, WA, 501)}).seconds == 1.5);
    CHECK_THROWS_AS(derived_from({}), FileError);
}

TEST_CASE("no limit follows from submissions that break down") {
    for (const Verdict failure : {RE, TLE}) {
        CHECK_THROWS_AS(derived_from({timed(AC, failure, 10)}), JuryError);
        CHECK_THROWS_AS(derived_from({timed(AC, failure, 10), timed(RE, RE, 10)}), JuryError);
    }
    CHECK_THROWS_AS(derived_from({timed(AC, AC, 10), timed(AC, JE, 10)}), JuryError);
}

TEST_CASE("a limit that follows only from a wrong submission is in doubt") {
    for (const Verdict failure : {WA, MLE, OLE}) {
        CHECK(derived_from({timed(AC, failure, 10)}).doubt.starts_with("a.py got"));
    }
}

TEST_CASE("beside a sound submission, a failing one is noted, and can only raise the limit") {
    const DerivedTime derived = derived_from({timed(AC, RE, 1000), timed(AC, AC, 10)});
    CHECK(derived.seconds == 2);
    CHECK(derived.doubt.empty());
    CHECK(derived.notes.front().starts_with("a.py got RE"));
    CHECK(derived_from({timed(AC, TLE, 60'000), timed(AC, AC, 10)}).seconds == 0.5);
}

}  // namespace judge
