#include "results/conclusion.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

using enum Verdict;

/// The first case is sample/0, and the others are secret/1 onward.
SubmissionResult concluded(const Expectation& expectation, const Verdicts& verdicts,
                           Coverage coverage = Coverage::whole) {
    SubmissionResult result;
    result.expectation = expectation;
    for (const Verdict verdict : verdicts) {
        const std::size_t index = result.cases.size();
        CaseResult& test = result.cases.emplace_back();
        test.id = (index == 0 ? "sample/" : "secret/") + std::to_string(index);
        test.verdict = verdict;
        test.message = "said " + std::to_string(index);
    }
    conclude(result, coverage);
    return result;
}

}  // namespace

TEST_CASE("the first failing case gives the verdict, which must be the expected one") {
    CHECK(concluded({}, {AC, AC}).as_expected);
    const SubmissionResult failed = concluded({}, {AC, TLE, WA});
    CHECK(failed.verdict == TLE);
    CHECK(failed.message == "secret/1: said 1");
    CHECK_FALSE(failed.as_expected);
    CHECK(concluded({{TLE}}, {AC, TLE, WA}).as_expected);
    CHECK_FALSE(concluded({{WA}}, {AC, TLE, WA}).as_expected);
    CHECK(concluded({{WA}}, {AC}).message == "passed every case, but must get WA");
}

TEST_CASE("a JE outranks every other verdict, and is never expected") {
    const SubmissionResult result = concluded({{WA}}, {WA, JE}, Coverage::part);
    CHECK(result.verdict == JE);
    CHECK_FALSE(result.as_expected);
}

TEST_CASE("on a part of the cases, a wrong submission need not fail but a right one must pass") {
    CHECK(concluded({{WA}}, {AC}, Coverage::part).as_expected);
    CHECK_FALSE(concluded({}, {WA}, Coverage::part).as_expected);
    const Expectation rules{{WA}, {{"*", {AC, WA}, {WA}}}};
    CHECK(concluded(rules, {AC}, Coverage::part).as_expected);
    CHECK_FALSE(concluded(rules, {RE}, Coverage::part).as_expected);
}

TEST_CASE("a rule permits and requires verdicts on the cases that it covers") {
    const Expectation rules{{WA}, {{"sample", {AC}}, {"secret", {AC, WA, TLE}, {WA}}}};
    CHECK(concluded(rules, {AC, TLE, WA}).as_expected);
    CHECK_FALSE(concluded(rules, {WA, WA}).as_expected);
    CHECK(concluded(rules, {AC, TLE}).message == "no case in secret got WA");

    const SubmissionResult forbidden = concluded(rules, {AC, WA, RE});
    CHECK(forbidden.verdict == RE);
    CHECK_FALSE(forbidden.as_expected);
}

TEST_CASE("a rule may require a message") {
    CHECK(concluded({{WA}, {{"secret", {}, {}, "said 1"}}}, {AC, WA}).as_expected);
    CHECK_FALSE(concluded({{WA}, {{"secret", {}, {}, "said 0"}}}, {WA, WA}).as_expected);
}

TEST_CASE("a forbidden verdict settles an expectation, and a required one if no other can follow") {
    const auto settling = [](const std::vector<Rule>& rules, const std::string& id = "secret/1") {
        Verdicts found;
        for (const Verdict verdict : {AC, WA, TLE, RE, JE}) {
            CaseResult test;
            test.id = id;
            test.verdict = verdict;
            if (settles({{WA}, rules}, test)) found.push_back(verdict);
        }
        return verdicts_text(found);
    };
    CHECK(settling({}) == "WA or TLE or RE or JE");
    CHECK(settling({{"*", {AC, WA}, {WA}}}) == "TLE or RE or JE");
    CHECK(settling({{"*", {AC, WA, TLE}, {TLE}, "", true}}) == "TLE or RE or JE");
    CHECK(settling({{"*", {}, {RE}}}) == "RE or JE");
    CHECK(settling({{"*", {AC, WA, TLE, MLE, OLE, RE}, {RE}}}) == "RE or JE");
    CHECK(settling({{"*", {}, {RE}, "said"}}) == "JE");
    CHECK(settling({{"secret", {}, {WA}}}, "sample/1") == "JE");
    CHECK(settling({{"*", {}, {WA}}, {"secret/2", {AC}}}) == "JE");
}

}  // namespace judge
