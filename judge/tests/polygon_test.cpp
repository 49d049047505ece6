// Polygon packages.
#include "tests/support/polygon.hpp"

#include "tests/support/scored.hpp"

namespace judge::test {

TEST_CASE("missing inputs and answers are made, and nothing is written into the package") {
    const Polygon package;
    const Judged judged = package.judged();
    CHECK_SAYS(judged, 0, "p  2 cases  seed 1  1.5 s");
    CHECK(judged.result()["limits"]["memory_mib"].dump() == "256");
    CHECK(score_of(judged.result()) == "-/-");
    CHECK(package.judge({"case", "p", "02"}).out == "20 22\n");
    CHECK_SAYS(package.judge({"show", "p"}), 0, "Сумма");
    CHECK(std::distance(fs::recursive_directory_iterator(package / "p"), {}) == 10);

    package.write("p/tests/02.a", "7\r\n");  // of an input that may have differed
    CHECK_VERDICT(package.judged(), "AC");
    package.write("p/tests/02", "5 5\r\n");
    CHECK_VERDICT(package.judged(), "WA");
}

TEST_CASE("a Polygon statement is put together from its parts, without the tutorial") {
    if (!available("pandoc")) return;
    const Polygon package;
    package.write_xml();
    package.write(
        "p/statements/russian/problem-properties.json",
        R"({"legend": "Дано \\t{a}.\r\n", "input": "$a \\le 9$", "scoring": null, "notes": "Всё.", "tutorial": "Разбор"})");
    const Finished shown = package.judge({"show", "p"});
    CHECK_SAYS(shown, 0,
               "Дано `a`.\n\nВходные данные\n--------------\n\na ≤ 9\n\nExample input (01):");
    CHECK(shown.out.find("Its answer:\n    3") < shown.out.find("Всё."));
    CHECK_FALSE(has(shown.out, "Разбор"));

    package.write("p/statement-sections/russian/legend.tex", "Новое.");
    CHECK_SAYS(package.judge({"show", "p"}), 0, "Новое.");
}

TEST_CASE("one call of a generator may write many tests") {
    Polygon package;
    package.tests = R"(<test/><test cmd="gen" from-file="2"/><test cmd="gen" from-file="3"/>)";
    package.write("p/files/gen.c", R"(#include "lib.h"
        main() { fputs("2 2\n", fopen("2", "w")); fputs("3 3\n", fopen("03", "w")); })");
    CHECK_VERDICT(package.judged(), "AC");
    CHECK(package.judge({"case", "p", "03"}).out == "3 3\n");
    package.tests += R"(<test cmd="gen" from-file="4"/>)";
    CHECK_SAYS(package.judged(), 3, "wrote no file 4");
}

TEST_CASE("each solution is held to its tag") {
    Polygon package;
    package.write("p/solutions/wrong.c", sum_up_to(9));
    package.write("p/solutions/crash.c", "main() { return 1; }");
    const std::vector<std::tuple<std::string, std::string, bool>> rows = {
        {"wrong-answer", "wrong.c", true},
        {"wrong-answer", "crash.c", false},
        {"rejected", "crash.c", true},
        {"rejected", "main.c", false},
        {"accepted", "wrong.c", false},
        {"time-limit-exceeded-or-accepted", "main.c", true},
        {"time-limit-exceeded", "wrong.c", false}};
    for (const auto& [tag, file, fits] : rows) package.solutions += solution_xml(tag, file);
    package.solutions += solution_xml("do-not-run", "main.c") + R"(<solution tag="accepted">)" +
                         source_xml("solutions/old.py", "python.2") + "</solution>";
    const Judged judged = package.judged();
    for (std::size_t row = 0; row < rows.size(); ++row)
        CHECK_MESSAGE(judged.result(row + 1)["as_expected"].flag() == std::get<2>(rows[row]), row);
    CHECK_SAYS(judged, 1, "skipped: its tag is \"do-not-run\"");
    CHECK_SAYS(judged, 1, "skipped: this judge cannot build its type, \"python.2\"");
}

TEST_CASE("groups have points, policies, dependencies, validator arguments and tags") {
    Polygon package;
    package.add_groups();
    CHECK(groups_of(package.try_file(sum_up_to(20)).result()) == "small 30/30, large 50/70");
    CHECK(score_of(package.try_file(sum_up_to(1)).result()) == "0/100");

    package.write("p/solutions/small.c", sum_up_to(9));
    for (const char* group : {"small", "large"}) {
        package.solutions += solution_xml(
            "rejected", "small.c",
            fmt::format(R"(<extra-tags><extra-tag group="{}" tag="accepted"/></extra-tags>)",
                        group));
    }
    package.solutions +=
        solution_xml("accepted", "small.c",
                     R"(<extra-tags><extra-tag group="large" tag="wrong-answer"/></extra-tags>)");
    const Judged judged = package.judged();
    CHECK(judged.result(3)["as_expected"].flag());
    CHECK(judged.result(1)["as_expected"].flag());
    CHECK_FALSE(judged.result(2)["as_expected"].flag());

    package.groups =
        replace_all(package.groups, "dependency group=\"small", "dependency group=\"large");
    CHECK_SAYS(package.judged(), 2, "need each other in a circle");
    package.groups.clear();
    package.tests += R"(<test cmd="gen 10 1" group="small"/>)";
    CHECK_SAYS(package.judged(), 3, "made an invalid case small/05 from the arguments 10 1");
}

TEST_CASE("a checker's points are the test's, or percent of them") {
    Polygon package;
    package.add_groups();
    package.check_with(
        R"(if (got == wanted) return 0; fputs("points 10 near", stderr); return 7;)");
    CHECK(score_of(package.try_file(sum_up_to(9)).result()) == "50/100");
    package.judging = R"(treat-points-from-checker-as-percent="true")";
    CHECK(score_of(package.try_file(sum_up_to(9)).result()) == "37/100");
    package.write("p/solutions/near.c", sum_up_to(9));
    package.solutions += solution_xml("rejected", "near.c");
    CHECK_SAYS(package.judged(), 0, "2 solutions as expected");

    package.judging.clear();
    package.tests = R"(<test points="0.0"/><test cmd="gen 20 1" points="0.0"/>)";
    CHECK(score_of(package.try_file(sum_up_to(0)).result()) == "20/-");
}

TEST_CASE("nothing that a checker quotes or prints betters what its exit code says") {
    Polygon package;
    package.tests = R"(<test points="50"/>)";
    package.write("p/tests/01.a", "3\n");
    // The output is the exit code, and then what the checker says.
    package.check_with(
        R"(char said[99] = ""; fread(said, 1, 98, fopen(v[2], "r")); fputs(said + 2, stderr); puts("0"); return got;)");
    package.write("say.c", R"(main() { char text[99]; write(1, text, read(0, text, 99)); })");
    package.write("p/files/val.c", "main() {}");
    const std::vector<std::pair<std::string, std::string>> rows = {
        {"1 wrong answer 4\npoints 50", "WA 0/50"},
        {"2 wrong output format\npartially correct (2)", "WA 0/50"},
        {"0 ok 3\npoints 99", "AC 50/50"},
        {"0 wrong\nok fine", "WA 0/50"},
        {"7 points 10 for\npoints 50", "AC 10/50"},
        {"7 points 50\npoints 10 for that", "AC 10/50"},
        {"7 partially correct (7)\npoints 50", "JE -/50"},
        {"3 FAIL on\npoints 50", "JE -/50"}};
    for (const auto& [said, outcome] : rows) {
        package.write("p/tests/01", said + "\n");
        const Judged judged = package.judged({"say.c"});
        CHECK(judged.verdict() + " " + score_of(judged.result()) == outcome);
    }
}

TEST_CASE("a group may hold the points, and a checker may ask for the group") {
    Polygon package;
    package.tests = R"(<test group="a"/><test cmd="gen 1 1" group="b"/>)";
    package.groups = R"(<group name="a" points="30" points-policy="complete-group"/>
        <group name="b" points="70" points-policy="complete-group"/>)";
    package.check_with("return n != 4;");
    CHECK(score_of(package.try_file(sum_in_c).result()) == "100/100");
    package.check_with(R"(/* checker.group() */ return strcmp(v[7], "b") != 0;)");
    CHECK(score_of(package.try_file(sum_in_c).result()) == "70/100");
}

TEST_CASE("an interactor's output goes to the checker, with the main solution's as the answer") {
    Polygon package;
    package.assets += "<interactor>" + source_xml("files/talk.c") + "</interactor>";
    package.write("p/files/talk.c", R"(#include "lib.h"
        main(int n, char** v) {
            int a, b;
            fscanf(fopen(v[1], "r"), "%d %d", &a, &b); printf("%d %d\n", 2 * a, b); fflush(stdout);
            if (scanf("%d", &a) != 1) return 2;
            fprintf(fopen(v[2], "w"), "%d\n", a);
        })");
    CHECK_VERDICT(package.try_file(sum_in_c), "AC");
    CHECK_VERDICT(package.try_file(sum_up_to(9)), "WA");
    CHECK(package.judge({"case", "p", "02", "--answer"}).out == "62\n");
    package.write("p/solutions/main.c", "main() {}");
    CHECK_SAYS(package.try_file(sum_in_c), 3, "main.c got WA on 01");
}

TEST_CASE("a problem's files and graders apply to every solution") {
    Polygon package;
    package.judging = R"(input-file="sum.in" output-file="stdout")";
    CHECK_VERDICT(package.try_file(sum_in_c), "WA");
    CHECK_VERDICT(package.try_file(R"(#include <stdio.h>
        main() { int a, b; fscanf(fopen("sum.in", "r"), "%d %d", &a, &b); printf("%d\n", a + b); })"),
                  "AC");

    package.judging.clear();
    package.resources =
        R"(<file for-types="c.*" path="files/grader.c"><assets><asset name="solution"/></assets></file>)";
    package.write("p/files/grader.c",
                  R"(main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", sum(a, b)); })");
    package.write("p/solutions/main.c", "sum(a, b) { return a + b; }");
    CHECK_VERDICT(package.try_file("sum(a, b) { return b + a; }"), "AC");
}

}  // namespace judge::test
