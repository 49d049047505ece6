// Scored Kattis packages, and what every report makes of a score.
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

/// A checker that accepts everything, and leaves this text in that feedback file.
std::string leaves(const std::string& file, const std::string& text) {
    return fmt::format(R"(#include <stdio.h>
main(int n, char** v) {{ chdir(v[3]); fputs("{}", fopen("{}", "w")); return 42; }})",
                       text, file);
}

}  // namespace

TEST_CASE("a partly right solution shows its score by group, and is not accepted") {
    const ScoredPackage package;
    package.add_usual_settings();
    const Judged judged = package.try_file(sum_up_to(9));
    CHECK_SAYS(judged, 1, "30/100 points");
    CHECK_SAYS(judged, 1, "secret/g2   0/70  WA  secret/g2/1");
    CHECK(judged.verdict() == "WA");
    CHECK(groups_of(judged.result()) ==
          "sample 0/0, secret 30/100, secret/g1 30/30, secret/g2 0/70");
    CHECK(cases_of(judged.result()) == "sample/1 secret/g1/1 secret/g1/2 secret/g2/1");
    CHECK(has(cases_of(package.try_file(sum_up_to(9), {"--keep-going"}).result()), "secret/g2/2"));
    CHECK(score_of(package.try_file(sum_in_c).result()) == "100/100");
    CHECK(score_of(package.try_file("no C").result()) == "0/100");
    const Judged part = package.try_file(sum_in_c, {"--case", "secret/g1"});
    CHECK(score_of(part.result()) == "-/100");
    CHECK(groups_of(part.result()) == "secret -/100, secret/g1 30/30");
    CHECK_SAYS(package.judge({"show", "p"}), 0, "Points: 100");

    const JsonValue pass_fail = package.try_sum("a.c", sum_in_c).result();
    CHECK(contains(pass_fail.keys(), "score"));
    CHECK(score_of(pass_fail) == "-/-");
    CHECK(pass_fail["groups"].items().empty());
}

TEST_CASE("partially_accepted must get some of the points, and not all") {
    const ScoredPackage package;
    package.add_usual_settings();
    CHECK(package.fits("partially_accepted/a.c", sum_up_to(9)));
    CHECK(package.with("partially_accepted/a.c", sum_in_c)["message"].text() ==
          "got the full score, but must get a part");
    CHECK(package.with("partially_accepted/a.c", sum_up_to(0))["message"].text() ==
          "got no points, but must get some");
    package.write("p/submissions/partially_accepted/a.c", sum_up_to(0));
    CHECK_SAYS(package.judge({"audit", "p", "--for", "0"}), 1,
               "a.c is not as expected: got no points");
    CHECK(package.fits("wrong_answer/a.c", sum_up_to(0)));
    CHECK_FALSE(package.fits("accepted/a.c", sum_up_to(9)));

    package.write("p/data/secret/testdata.yaml", "grader_flags: always_accept no_errors");
    CHECK(package.with("partially_accepted/a.c", sum_up_to(9))["message"].text() ==
          "the graders reject it, so its points do not count");
}

TEST_CASE("a case that groups share is run once") {
    const ScoredPackage package;
    package.add_usual_settings();
    for (const char* name : {"1.in", "1.ans"})
        fs::create_symlink(fs::path("../g1") / name, package / "p/data/secret/g2/0" += name);
    const auto cases = package.try_file(sum_in_c).result()["cases"].items();
    CHECK(cases.at(3)["id"].text() == "secret/g2/01");
    CHECK(cases.at(3)["wall_ms"].dump() == cases.at(1)["wall_ms"].dump());
    CHECK(cases.at(3)["cpu_ms"].dump() == cases.at(1)["cpu_ms"].dump());
    CHECK(cases.at(3)["score"].dump() == "70");
}

TEST_CASE("the legacy defaults are problemtools', unless the package is DOMjudge's") {
    const ScoredPackage package;
    package.write("p/data/testdata.yaml", "on_reject: continue");
    package.write("p/data/secret/g1/testdata.yaml", "accept_score: 30");
    package.write("p/data/secret/g2/testdata.yaml", "accept_score: 70");
    package.write("p/data/secret/testdata.yaml", "on_reject: continue");
    CHECK(score_of(package.try_file(sum_up_to(20)).result()) == "131/201");

    const std::string marks = "// @EXPECTED_RESULTS@: WRONG-ANSWER\r\n// @EXPECTED_SCORE@: 30\r\n";
    const JsonValue marked = package.with("partial/a.c", marks + sum_up_to(20));
    CHECK(score_of(marked) == "30/100");
    CHECK(marked["as_expected"].flag());
    CHECK(package.with("partial/a.c", marks + sum_up_to(0))["message"].text() ==
          "scored 0, but must score 30");
    package.write("p/data/testdata.yaml", "on_reject: continue\ngrader_flags: first_error");
    CHECK(score_of(package.with("partial/a.c", marks + sum_up_to(20))) == "131/201");
}

TEST_CASE("a custom grader and a checker's score decide, and their faults are the problem's") {
    const ScoredPackage package("validation: custom score\n");
    package.add_usual_settings();
    package.write("p/data/sample/testdata.yaml", "");
    package.write("p/output_validators/v.c", leaves("score.txt", "12.5\\n"));
    CHECK(score_of(package.try_file(sum_in_c).result()) == "25/100");
    package.write("p/data/secret/g2/testdata.yaml", "grading: custom\ngrader_flags: '4'");
    CHECK_SAYS(package.try_file(sum_in_c), 2, "is custom, but there is no grader");
    package.write("p/graders/g.c", R"(main(int n, char** v) {
        float x; scanf("AC %f", &x); printf("AC %f\n", x * atoi(v[1])); })");
    CHECK(score_of(package.try_file(sum_in_c).result()) == "62.5/100");

    package.write("p/graders/g.c", R"(main() { puts("fine"); })");
    CHECK_SAYS(package.try_file(sum_in_c), 3, "must print a verdict and a score");
    package.write("p/output_validators/v.c", leaves("score.txt", "31"));
    CHECK_SAYS(package.try_file(sum_in_c), 3,
               "secret/g1 has the score 31, but the problem allows at most 30");
    package.write("p/output_validators/v.c", leaves("score.txt", "nan"));
    CHECK_SAYS(package.try_file(sum_in_c), 3, "score.txt is not one number");
    package.write("p/output_validators/v.c", "main() { return 42; }");
    CHECK_SAYS(package.try_file(sum_in_c), 3, "the checker gives no score");
}

TEST_CASE("version 2025-09 has its own keys, dependencies and expected scores") {
    const ScoredPackage package(new_version);
    package.write("p/data/secret/g1/test_group.yaml", "max_score: 30");
    package.write("p/data/secret/g2/test_group.yaml", "score_aggregation: sum");
    CHECK_SAYS(package.try_file(sum_in_c), 2, "secret/g2 has no max_score");
    package.write("p/data/secret/g2/test_group.yaml",
                  "max_score: 70\nscore_aggregation: sum\nrequire_pass: secret/g1");
    CHECK(score_of(package.try_file(sum_up_to(20)).result()) == "65/100");
    const Judged held_back = package.try_file(
        R"(main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a == 9 ? 0 : a + b); })");
    CHECK(score_of(held_back.result()) == "0/100");
    CHECK_SAYS(held_back, 1, "needs secret/g1");

    package.write("p/submissions/submissions.yaml",
                  "some: {score: [60, 70], secret/g2: {score: 35}}");
    CHECK(package.fits("some/a.c", sum_up_to(20)));
    CHECK(package.with("some/a.c", sum_up_to(9))["message"].text() ==
          "scored 30, but must score 60 to 70");
    package.write("p/submissions/submissions.yaml", "some: {secret/g*: {score: 30}}");
    CHECK(package.with("some/a.c", sum_up_to(20))["message"].text() ==
          "scored 35 in secret/g2, but must score 30");

    // Its rules need the cases of a lost group only until they are settled.
    CHECK(cases_of(package.with("rejected/a.c", sum_up_to(1))) == "sample/1 secret/g1/1");
    CHECK(has(cases_of(package.with("wrong_answer/a.c", sum_up_to(1))), "secret/g2/2"));

    package.write("p/output_validator/v.c", leaves("score_multiplier.txt", "0.5"));
    CHECK_SAYS(package.try_file(sum_in_c), 3, "a group that is only passed or failed");
    package.write("p/data/secret/g1/test_group.yaml", "scoring: {score: 30, aggregation: min}");
    CHECK(score_of(package.try_file(sum_in_c).result()) == "50/100");

    package.write("p/data/secret/g1/test_group.yaml", "max_score: 30\nrequire_pass: secret/g2");
    CHECK_SAYS(package.try_file(sum_in_c), 2, "which is no earlier group");
    package.write("p/data/testdata.yaml", "range: 0 100");
    CHECK_SAYS(package.try_file(sum_in_c), 2, "has scoring keys of the legacy version");
}

TEST_CASE("a draft's groups may lie within groups, and scoring keys that do nothing are named") {
    const ScoredPackage package(new_version);
    package.add_case("secret/g2/a/1", "11 1\n", "12\n");
    package.add_case("secret/g2/b/1", "40 1\n", "41\n");
    for (const char* file : {"1.in", "1.ans", "2.in", "2.ans"})
        fs::remove(package / "p/data/secret/g2" / file);
    package.write("p/data/secret/g1/testdata.yaml", "scoring: {score: 30}");
    package.write("p/data/secret/g2/testdata.yaml", "scoring: {score: 70, aggregation: sum}");
    package.write("p/data/secret/g2/a/testdata.yaml", "scoring: {score: 10}");
    package.write("p/data/secret/g2/b/testdata.yaml", "scoring: {score: 60}");
    package.write("p/data/test_group.yaml", "max_score: 50");
    const Judged judged = package.try_file(sum_up_to(20));
    CHECK(score_of(judged.result()) == "40/100");
    CHECK_SAYS(judged, 1, "has scoring keys, which count only in data/secret");
}

TEST_CASE("a setting's unknown value is named") {
    const ScoredPackage package;
    package.write("p/data/testdata.yaml", "on_reject: brake");
    CHECK_SAYS(package.try_file(sum_in_c), 2, R"("on_reject" cannot be "brake"; did you mean)");
}

TEST_CASE("a sample that ends the judging leaves no points and no acceptance") {
    const ScoredPackage package;
    package.write("p/data/testdata.yaml", "grader_flags: ignore_sample");
    CHECK_FALSE(package.fits("partially_accepted/a.c", sum_up_to(0)));
}

TEST_CASE("a lower score is a regression, and shards, JUnit and the board keep scores") {
    const ScoredPackage package;
    package.add_usual_settings();
    package.write("p/data/secret/g2/testdata.yaml", "accept_score: 35\ngrader_flags: sum");
    package.write("p/submissions/partially_accepted/a.c", sum_up_to(20));
    package.write("p/submissions/partially_accepted/b.c", sum_up_to(9));
    CHECK_SAYS(package.judge({"run", "p", "--json", "old.json", "--junit", "old.xml"}), 0,
               "g1 30/30, g2 35/70 WA");
    CHECK(has(read(package / "old.xml"), "<system-out>score 65/100\n"));

    for (const std::string shard : {"1", "2", "3"})
        CHECK(package.judge({"run", "p", "--shard", shard + "/3", "--json", shard}).code == 0);
    const Judged merged = package.report({"merge", "1", "2", "3"});
    CHECK(merged.code == 0);
    CHECK(groups_of(merged.result(1)) ==
          "sample 0/0, secret 65/100, secret/g1 30/30, secret/g2 35/70");

    for (int time = 0; time < 2; ++time) {  // the second comes from the cache
        const auto entries = package.report({"board", "p"}).json.value()["entries"].items();
        CHECK(join(converted(entries, score_of), " ") == "100/100 65/100 30/100");
        CHECK(entries.at(2)["rank"].dump() == "3");
    }

    package.write("p/submissions/partially_accepted/a.c", sum_up_to(10));
    CHECK_SAYS(package.judge({"run", "p", "--baseline", "old.json"}), 1,
               "scored 65/100, now 30/100");
    package.write("p/submissions/partially_accepted/a.c", sum_up_to(20));
    package.write("p/submissions/partially_accepted/b.c", sum_up_to(20));
    CHECK_SAYS(package.judge({"run", "p", "--baseline", "old.json"}), 0, "gained");
}

TEST_CASE("where fewer points are better, a higher score is the regression") {
    const ScoredPackage package("validation: custom score\ngrading: {objective: min}\n");
    package.write("p/output_validators/v.c", leaves("score.txt", "2"));
    CHECK_SAYS(package.judge({"run", "p", "--json", "old.json"}), 0, "10 points");
    package.write("p/output_validators/v.c", leaves("score.txt", "3"));
    CHECK_SAYS(package.judge({"run", "p", "--baseline", "old.json"}), 1, "scored 10, now 15");

    // The cases that it crashes on add no points.
    package.write("p/submissions/accepted/sum.c", "main(a) { scanf(\"%d\", &a); return a > 9; }");
    package.judge({"run", "p", "--json", "new.json"});
    const Finished crashed = package.judge({"diff", "old.json", "new.json"});
    CHECK_SAYS(crashed, 1, "broke");
    CHECK_FALSE(has(crashed.out, "gained"));
}

}  // namespace judge::test
