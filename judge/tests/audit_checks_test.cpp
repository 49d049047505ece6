// What an audit finds wrong with a problem's own programs and files.
#include "tests/support/audited.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

Judged checks_of(const Space& space, const std::string& problem) {
    return space.report({"audit", problem, "--for", "0"});
}

/// The problem `pick`: print the position, from 0, of any largest of n integers from 0 to 100.
struct Pick : Space {
    static constexpr const char* checker = R"(#include <stdio.h>
        main(int c, char** v) {
            FILE* in = fopen(v[1], "r");
            int n, a[9], best = 0; long at; char more;
            fscanf(in, "%d", &n);
            for (int i = 0; i < n; ++i) fscanf(in, "%d", a + i), best = a[i] > best ? a[i] : best;
            if (scanf("%ld %c", &at, &more) != 1) return 43;
            /*slip*/
            return at >= 0 && at < n && a[at] == best ? 42 : 43;
        })";
    static constexpr const char* validator = R"(#include <stdio.h>
        main() {
            long n, x; char more;
            if (scanf("%ld", &n) != 1 || n < 1 || n > 9) return 43;
            while (n--) if (scanf("%ld", &x) != 1 || x < 0 || x > 100) return 43;
            return scanf(" %c", &more) == 1 ? 43 : 42;
        })";

    Pick() {
        write("cases/pick/problem.json", R"({"reference": "right.c", "checker": "checker.c"})");
        write("cases/pick/checker.c", checker);
        write("cases/pick/validator.c", validator);
        write("cases/pick/fixed/a.in", "3\n5 9 2\n");
        write("cases/pick/fixed/a.ans", "1\n");
        write("cases/pick/fixed/b.in", "5\n7 1 2 3 4\n");
        write("cases/pick/fixed/b.ans", "0\n");
        write("cases/pick/invalid/over-100.in", "1\n101\n");
        write("solutions/pick/right.c",
              "main(n, x) { int best = -1, at; scanf(\"%d\", &n); for (int i = 0; i < n; ++i) {"
              "scanf(\"%d\", &x); if (x > best) best = x, at = i; } printf(\"%d\", at); }");
    }

    Judged with_checker_slip(const std::string& slip) const {
        write("cases/pick/checker.c", replace_all(checker, "/*slip*/", slip));
        return checks_of(*this, "pick");
    }
};

}  // namespace

TEST_CASE("a sound problem has no findings, and its invalid inputs are no cases") {
    const Pick space;
    const Judged audit = checks_of(space, "pick");
    CHECK_SAYS(audit, 0, "could not tell whether the cases have holes; no mutant was tried");
    CHECK(audit.json.value()["findings"].items().empty());
    CHECK(has(audit.all(), "rejects 1 of 1 invalid input"));
    CHECK_SAYS(space.judge({"run", "pick"}), 0, "2/2");
}

TEST_CASE("a pair in a group called invalid is still a case") {
    const Pick space;
    space.write("cases/pick/invalid/c.in", "1\n4\n");
    space.write("cases/pick/invalid/c.ans", "0\n");
    CHECK_SAYS(space.judge({"run", "pick"}), 0, "3/3");
}

TEST_CASE("four faults in one problem are each named") {
    const Pick space;
    space.write("cases/pick/validator.c", replace_all(Pick::validator, " || x < 0 || x > 100", ""));
    space.write("cases/pick/fixed/b.ans", "4\n");
    const Judged audit = space.with_checker_slip("if (at > 99) abort(); if (at < 0) at += n;");
    CHECK_SAYS(audit, 1, "not to be trusted yet");
    CHECK(has(findings(audit, "checker", "fault"), "crashes on an output that has a huge number"));
    CHECK(
        has(findings(audit, "checker", "warning"), "accepts an output that has a negative number"));
    CHECK(has(findings(audit, "checker", "fault"), "rejects the answer of fixed/b"));
    CHECK(has(findings(audit, "validator", "fault"), "invalid/over-100.in"));
    CHECK(has(findings(audit, "validator", "warning"), "accepts an input that has a huge number"));
}

TEST_CASE("a suspicion is only a warning, but a checker that accepts anything is at fault") {
    const Pick space;
    CHECK_SAYS(space.with_checker_slip("if (at < 0) at += n;"), 0, "1 warning");
    space.write("cases/pick/checker.c", "main() { return 42; }");
    const Judged audit = checks_of(space, "pick");
    CHECK(has(findings(audit, "checker", "fault"), "accepts an output that is empty"));
    CHECK(has(findings(audit, "checker", "fault"), "accepts an output that is not text"));
    space.write("cases/pick/checker.c", "not C");
    CHECK_SAYS(checks_of(space, "pick"), 1, "does not compile");
}

TEST_CASE("an invalid input is judged the same however it was saved") {
    const Pick space;
    space.write(
        "cases/pick/validator.c",
        "main(c) { while ((c = getchar()) > 0) if (c == 13 || c > 127) return 43; return 42; }");
    space.write("cases/pick/invalid/over-100.in",
                "\xEF\xBB\xBF"
                "1\r\n101\r\n");
    CHECK(has(findings(checks_of(space, "pick"), "validator", "fault"), "over-100.in"));
}

TEST_CASE("a stored answer that the reference contradicts, and a repeated case, are named") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"reference": "sum.c"})");
    space.write("solutions/sum/sum.c", sum_in_c);
    space.write("solutions/sum/wrong_answer/right.c", replace_all(sum_in_c, "a+b", "a>9?41:a+b"));
    space.write("cases/sum/fixed/b.ans", "41");
    space.write("cases/sum/more/c.in", "1 2\r\n");
    space.write("cases/sum/more/c.ans", "3");
    const Judged audit = checks_of(space, "sum");
    CHECK(audit.code == 1);
    CHECK(has(findings(audit, "answers", "fault"), "contradicts the stored answer of fixed/b"));
    CHECK(has(findings(audit, "solutions", "fault"), "right.c must get WA, and gets AC"));
    CHECK(has(findings(audit, "duplicates", "warning"), "more/c repeats fixed/a"));
    CHECK(has(findings(audit, "validator", "warning"), "no validator"));
}

TEST_CASE("a generator must follow its seed, and nothing else") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"reference": "sum.c",
        "generated": [{"group": "random", "count": 2, "sizes": [1, 2]}]})");
    space.write("solutions/sum/sum.c", sum_in_c);
    const auto with_number = [&](const std::string& number) {
        space.write("generators/sum.c",
                    "main(int c, char** v) { printf(\"%s %d\\n\", v[2], " + number + "); }");
        return checks_of(space, "sum");
    };
    CHECK_SAYS(with_number("v[1][0]"), 0, "follows its seed");
    CHECK(has(findings(with_number("7"), "generator", "warning"), "ignores its seed"));
    CHECK(has(findings(with_number("time(0)"), "generator", "fault"), "not deterministic"));
}

TEST_CASE("solutions that come close to the time limit from either side are named") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"limits": {"time_s": 2}})");
    const auto sleeping = [](const std::string& microseconds) {
        return replace_all(sum_in_c, "printf", "if (a == 1) usleep(" + microseconds + "); printf");
    };
    space.write("solutions/sum/close.c", sleeping("1400000"));
    space.write("solutions/sum/time_limit_exceeded/barely.c", sleeping("2500000"));
    space.write("solutions/sum/time_limit_exceeded/never.c", sleeping("99000000"));
    const std::string warnings = findings(checks_of(space, "sum"), "time limit", "warning");
    INFO(warnings);
    CHECK(has(warnings, "close.c is right"));
    CHECK(has(warnings, "barely.c must be too slow"));
    CHECK_FALSE(has(warnings, "never.c"));
}

TEST_CASE("a package's invalid inputs go to its validators with their own arguments") {
    const Package package(new_version);
    package.write("p/input_validators/v.c",
                  "main(int c, char** v) { int a; scanf(\"%d\", &a);"
                  "return a > (c > 1 ? atoi(v[1]) : 99) ? 43 : 42; }");
    package.write("p/data/invalid_input/small/test_group.yaml", "input_validator_args: [\"5\"]");
    package.write("p/data/invalid_input/small/six.in", "6 1\n");
    package.write("p/data/invalid_input/hundred.in", "100 1\n");
    CHECK_SAYS(checks_of(package, "p"), 0, "rejects 2 of 2 invalid inputs");
    package.write("p/data/invalid_input/negative.in", "-1 1\n");
    CHECK(has(findings(checks_of(package, "p"), "validator", "fault"), "negative.in"));
}

TEST_CASE("an interactor gets junk too") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/talk.c",
                  "main(a) { puts(\"1 2\"), fflush(0); if (scanf(\"%d\", &a) != 1) abort();"
                  "return a == 3 ? 42 : 43; }");
    CHECK(has(findings(checks_of(package, "p"), "checker", "fault"),
              "the interactor crashes on an output that is empty"));
}

TEST_CASE("a checker that takes one negative index and crashes on another is named for both") {
    const Judged audit = Pick().with_checker_slip(
        "if (at < -n) return 1; if (at < 0) return a[at + n] == best ? 42 : 43;");
    INFO(audit);
    CHECK(
        has(findings(audit, "checker", "warning"), "accepts an output that has a negative number"));
    CHECK(has(findings(audit, "checker", "fault"),
              "crashes on an output that has a negative number"));
}

TEST_CASE("a brute force that cannot do the larger cases is no fault of the problem") {
    const Space space;
    space.write("right.c", sum_in_c);
    space.write("brute.c", replace_all(sum_in_c, "printf", "if(a>9)return 1;printf"));
    const Judged audit =
        space.report({"audit", "sum", "right.c", "--reference", "brute.c", "--for", "0"});
    CHECK_SAYS(audit, 0, "1 larger case went unchecked");
}

TEST_CASE("no case is saved with the answers of a reference that is in doubt") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"reference": "wrong.c"})");
    space.write("solutions/sum/wrong.c", replace_all(sum_in_c, "a+b", "a==1?3:0L"));
    space.write("solutions/sum/right.c", sum_in_c);
    space.write("gen.c", R"(main() { puts("5 6"); })");
    const Judged audit =
        space.report({"audit", "sum", "--generator", "gen.c", "--for", "8", "--save"});
    CHECK_SAYS(audit, 1, "no case is saved");
    CHECK(!fs::exists(space / "cases/sum/regression"));
}

}  // namespace judge::test
