// Stress and audit with no generator: inputs come from edits of the cases.
#include "tests/support/audited.hpp"
#include "tests/support/list_package.hpp"

namespace judge::test {
namespace {

std::string text_in(const Judged& judged, const char* name) {
    return judged.json.value()[name].text();
}

}  // namespace

TEST_CASE("cases, a validator and an accepted solution are enough to find a tie, on any jobs") {
    const ListPackage space;
    const Judged judged = space.stress(ListPackage::skips_a_tie, {"--for", "300", "--jobs", "1"});
    CHECK_SAYS(judged, 1, "the reference is submissions/accepted/sum.c");
    CHECK(text_in(judged, "input") == "2\n1 1\n");
    CHECK(space.stress(ListPackage::skips_a_tie, {"--for", "300", "--jobs", "4"})
              .json.value()["tried"]
              .dump() == judged.json.value()["tried"].dump());
}

TEST_CASE("edits reach the bounds, so a sum that overflows is found") {
    const ListPackage space;
    const Judged judged = space.stress("sum = (int)sum;", {"--for", "300", "--shrink-for", "0"});
    CHECK_SAYS(judged, 1, "WA");
    CHECK(std::stoi(text_in(judged, "input")) > 21'474);
}

TEST_CASE("a stored case that fails is cut down") {
    const ListPackage space;
    std::string numbers;
    for (int i = 0; i < 2000; ++i) numbers += i == 1234 ? "31337 " : "1 ";
    space.add_case("secret/long", "2000\n" + numbers.substr(0, numbers.size() - 1) + "\n",
                   "33336\n");
    CHECK(text_in(space.stress("if (x == 31330 + 7) return 1;", {"--case", "secret/long"}),
                  "input") == "1\n31337\n");
}

TEST_CASE("a grammar validates, and makes inputs of its own") {
    const ListPackage space;
    fs::remove(space / "p/input_validators/validator.c");
    space.write(
        "p/input_validators/list.ctd",
        R"(INT(1, 9, n) NEWLINE REP(n, SPACE) INT(0, 99) END NEWLINE IF(!ISEOF) STRING("more") NEWLINE END)");
    const Judged judged = space.stress(R"(if (!n && getchar() && getchar() == 109) return 1;)");
    CHECK(text_in(judged, "input") == "1\n0\nmore\n");
}

TEST_CASE("where accepted solutions disagree, nobody is blamed") {
    const ListPackage space;
    space.write_with_slip("p/submissions/accepted/tie.c", ListPackage::skips_a_tie);
    const Judged judged = space.stress(ListPackage::skips_a_tie, {"--for", "4", "--save", "tie"});
    CHECK_SAYS(judged, 0, "the accepted solutions disagree on this input");
    CHECK(has(judged.all(), R"(sum.c prints "2")"));
    CHECK(has(judged.all(), R"(tie.c prints "1")"));
    CHECK_FALSE(judged.json.value()["found"].flag());
    CHECK(judged.json.value()["disagreement"]["input"].text() == "2\n1 1\n");
    CHECK_FALSE(fs::exists(space / "p/data/secret/tie.in"));
    CHECK_SAYS(space.judge({"hack", "p", space.write("tie.in", "2\n7 7\n")}), 2, "disagree");

    // What they agree on still proves a failure.
    CHECK(text_in(space.stress("if (x == last || x > 99) return 1;"), "verdict") == "RE");

    const Judged audit = space.report({"audit", "p", "--for", "9"});
    CHECK(has(findings(audit, "cases", "fault"), "the accepted solutions disagree"));
    CHECK_FALSE(has(audit.all(), "is accepted, and gets"));
}

TEST_CASE("with no validator, or one that takes anything, a find is only a suspicion") {
    const ListPackage space;
    const std::string drops_the_last_of_two = "if (n == 1 && last < 0 && x < 70) return 1;";
    for (const std::string cause : {"the validator accepts any junk", "there is no validator"}) {
        space.write("p/input_validators/validator.c", "main() { return 42; }");
        if (cause == "there is no validator") fs::remove_all(space / "p/input_validators");
        const Judged judged =
            space.stress(drops_the_last_of_two, {"--for", "300", "--save", "two"});
        CHECK_SAYS(judged, 0, cause + ", so nothing can be proved");
        CHECK_FALSE(judged.json.value()["found"].flag());
        CHECK(judged.json.value()["suspicion"]["input"].text().starts_with("2\n"));
        CHECK_FALSE(fs::exists(space / "p/data/secret/two.in"));
    }
    const Judged audit = space.report({"audit", "p", "--for", "20"});
    CHECK_SAYS(audit, 0, "could not tell");
    CHECK(has(audit.all(), "--validator FILE"));
    CHECK(mutants(audit, "holes") == 0);
}

TEST_CASE("a validator that cannot be run leaves every find a suspicion") {
    const ListPackage space;
    space.write("p/input_validators/second.viva", "<n>;");
    CHECK_SAYS(space.stress(ListPackage::skips_a_tie), 0, "a validator cannot be run here");
}

TEST_CASE("a file that is audited in a package is held to the jury's answers") {
    const ListPackage space;
    space.write_with_slip("mine.c", ListPackage::skips_a_tie);
    const Judged audit = space.report({"audit", "p", "mine.c", "--for", "30", "--save"});
    CHECK_SAYS(audit, 1, "mine.c is accepted, and gets WA on this input");
    CHECK_SAYS(space.judge({"run", "p"}), 0, "sum.c");
}

TEST_CASE("a validator that hangs or crashes is named, and holds nothing up") {
    const ListPackage space;
    const auto with_validator = [&](const std::string& body) {
        space.write("p/input_validators/validator.c", "main(n, x) {" + body + "}");
        return space.stress("", {"--for", "2"});
    };
    CHECK_SAYS(with_validator("pause();"), 3, "validator.c exceeded the time limit of 1 s");
    CHECK_SAYS(space.judge({"audit", "p", "--for", "2"}), 1, "exceeded the time limit of 1 s");
    CHECK_SAYS(with_validator("abort();"), 2, "SIGABRT");

    const std::string takes_the_cases = R"(char s[99] = ""; read(0, s, 98);
        if (!strcmp(s, "3\n5 9 2\n") || !strcmp(s, "4\n70 10 30 20\n")) return 42;)";
    CHECK_SAYS(with_validator(takes_the_cases + "if (s[0] < 48 || s[0] > 57) return 43; pause();"),
               3, "no new input could be validated");
    CHECK_SAYS(with_validator(takes_the_cases + "abort();"), 3, "the validator refused all of the");
}

TEST_CASE("a folder of test files takes a validator, and a generator with flags of its own") {
    const ListPackage space;
    space.write_with_slip("mine.c", ListPackage::skips_a_tie);
    const auto stressed = [&](const Strings& options) {
        Strings words = {"stress",
                         "p/data/sample",
                         "mine.c",
                         "--reference",
                         "p/submissions/accepted/sum.c",
                         "--for",
                         "300"};
        append(words, options);
        return space.report(words);
    };
    CHECK(text_in(stressed({"--validator", "p/input_validators/validator.c"}), "input") ==
          "2\n1 1\n");

    space.write("gen.c", R"(main(int c, char** v) {
        if (c != 4 || strcmp(v[1], "-n") || atoi(v[2]) < 3) return fputs("no", stderr), 1;
        puts(v[2]); srand(atoi(v[3] + 7));
        for (int n = atoi(v[2]); n--;) printf("%d\n", rand() % 9); })");
    space.write("gen.c", "#include <stdio.h>\n" + read(space / "gen.c"));
    const Judged judged = stressed({"--generator", "gen.c", "--generator-args",
                                    "-n {size} --seed={seed}", "--shrink-for", "60"});
    CHECK_SAYS(judged, 1, "--generator-args '-n {size} --seed={seed}'");
    CHECK(text_in(judged, "input").starts_with("3\n"));
    CHECK_SAYS(stressed({"--generator", "gen.c", "--generator-args", "-m {size} {seed}"}), 3,
               "takes no size up to 100");
    CHECK_SAYS(stressed({"--generator", "gen.c", "--generator-args", "{n}"}), 2,
               "only {seed} and {size}");
}

TEST_CASE("--slowest grows the cases until a quadratic solution runs out of time") {
    const ListPackage space;
    space.write_with_slip("mine.c", "for (volatile int i = 0; i < n; ++i) {}");
    const Judged judged =
        space.report({"stress", "p", "mine.c", "--slowest", "--for", "300", "--time-limit", "0.2"});
    CHECK_SAYS(judged, 1, "TLE");
    CHECK(std::stoi(text_in(judged, "input")) >= 2000);
}

TEST_CASE("a contest's audit is one report, which says where it could not tell") {
    const ListPackage space;
    fs::create_directories(space / "contest");
    for (const char* name : {"a", "b", "c"})
        fs::copy(space / "p", space / "contest" / name, fs::copy_options::recursive);
    fs::remove_all(space / "contest/b/input_validators");
    space.write("contest/c/problem.yaml", "limits: [");
    space.write("contest/a/submissions/accepted/wrong.sh", "echo none");
    const Judged judged = space.report({"audit", "contest", "--for", "3", "--html", "all.html"});
    CHECK_SAYS(judged, 2,
               "3 problems: 1 with a hole or a fault, 1 where the audit could not tell, 1 refused");
    CHECK(judged.json.value()["kind"].text() == "audits");
    CHECK(judged.json.value()["audits"].items().at(1)["problem"].text() == "b");
    CHECK(has(read(space / "all.html"), "3 problems"));
}

}  // namespace judge::test
