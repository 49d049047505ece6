// Validators in the checktestdata language, and the bounds that an audit learns from validators.
#include "tests/support/audited.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

const std::string two_addends = "INT(1, 20, a) SPACE\nINT(1, 200, b) NEWLINE\n";

TEST_CASE("a package's .ctd validator runs, with its constants filled in") {
    const Package package(new_version + "limits: {time_limit: 5}\nconstants: {most: 19}\n");
    package.write("p/input_validators/v.ctd", replace_all(two_addends, "20,", "{{most}},"));
    CHECK_SAYS(package.judge({"run", "p"}), 2, "line 1: a must be from 1 to 19, not 20");
    package.write("p/input_validators/v.ctd", two_addends);
    CHECK_VERDICT(package.report({"run", "p"}), "AC");
    package.write("p/input_validators/v.ctd", "SPACE\nINT(1 20)");
    CHECK(has(package.judge({"run", "p"}).all(), "does not compile"));
}

TEST_CASE("a workspace may have a validator.ctd, but no solution is in that language") {
    const Space space;
    space.write("cases/sum/validator.ctd", two_addends);
    CHECK_VERDICT(space.try_sum("sum.c", sum_in_c), "AC");
    CHECK(has(space.try_sum("sum.ctd", two_addends).all(), "unknown extension"));
}

TEST_CASE("an audit names the bounds that no case of a subtask reaches") {
    const Space space;
    space.write("cases/sum/validator.ctd", two_addends);
    const auto warnings = [&] {
        return findings(space.report({"audit", "sum", "--for", "0"}), "bounds", "warning");
    };
    CHECK(warnings() ==
          "b never reaches 200; the largest is 22\nb never reaches 1; the smallest is 2\n");

    space.write("cases/sum/problem.json", R"({"groups": {"more": {"validator_args": ["x"]}}})");
    space.write("cases/sum/more/c.in", "1 200\n");
    space.write("cases/sum/more/c.ans", "201\n");
    const std::string by_subtask = warnings();
    CHECK(has(by_subtask, "in fixed, b never reaches 200; the largest is 22\n"));
    CHECK(has(by_subtask, "in more, a never reaches 20; the largest is 1\n"));
}

}  // namespace
}  // namespace judge::test
