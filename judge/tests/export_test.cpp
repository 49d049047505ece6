// judge export. It judges what it wrote, so these tests ask what that check cannot tell.
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/zip.hpp"
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

struct Exported {
    Exported(const Space& space, const std::string& problem, const std::string& version)
        : call(space.judge({"export", problem, "--format", version, "-o", "out.zip"})) {
        INFO(call);
        REQUIRE(call.code == 0);
        const Unzipped zip(space / "out.zip", space.path());
        files = read_files_below(zip.folder(), max_case_bytes);
    }

    bool holds(const std::string& name, std::string_view text = "") const {
        return files.contains(name) && has(files.at(name), text);
    }

    Finished call;
    FileSet files;
};

const Strings both_versions = {"2025-09", "legacy"};

/// `sum` with three subtasks, for first numbers up to 9, 99 and any.
struct Subtasks : Space {
    Subtasks() {
        write(
            "cases/sum/statement.md",
            "# Sum\n\nAt most 2*9 or 3*9. <!-- the trick -->\n\n![](a dot.png) ![](<a dot.png>)\n");
        write("cases/sum/a dot.png", "picture");
        write("cases/bound.h", "#define OVER(n, bound) ((n) > atoi(bound))\n");
        write("cases/sum/validator.c",
              "#include \"../bound.h\"\nmain(int n, char** v) { scanf(\"%d\", &n); return OVER(n, "
              "v[1]) ? 43 : 42; }");
        write("generators/sum.c", R"(main(int c, char** v) { printf("%s 1\n", v[1]); })");
        write("solutions/sum/right.c", sum_in_c);
        write("solutions/sum/partially_accepted/to9.c", sum_up_to(9));
        write("solutions/sum/partially_accepted/to200.c", sum_up_to(200));
        write("solutions/sum/wrong_answer/none.c", sum_up_to(0));
    }

    void set_groups(const std::string& large, const std::string& more = "") const {
        write("cases/sum/problem.json", R"({"reference": "right.c", "validator_args": ["999"], )" +
                                            more + R"(
            "author": ["Red", "Blue"], "license": "cc by", "limits": {"time_s": 2.5}, "samples": ["fixed"],
            "generated": [{"group": "small", "args": ["5"]}, {"group": "medium", "args": ["50"]},
                          {"group": "large", "args": ["100"]}, {"group": "large", "args": ["500"]}],
            "groups": {"small": {"points": 20, "validator_args": ["9"]},
                       "medium": {"points": 30, "needs": ["small"]}, "large": )" +
                                            large + "}}");
    }
};

}  // namespace

TEST_CASE("each kind of new problem exports in both versions") {
    const Space space;
    for (const std::string kind : {"batch", "interactive", "scored", "fixed-output"}) {
        Strings words = {"new", kind, "--kind", kind};
        if (kind != "fixed-output") append(words, {"--language", "python"});
        REQUIRE(space.judge(words).code == 0);
        const Exported current(space, kind, "2025-09");
        CHECK(current.holds("statement/problem.en.md"));
        const auto is_sample = [](const auto& file) {
            return file.first.starts_with("data/sample/") && file.first.ends_with(".in");
        };
        CHECK(std::ranges::any_of(current.files, is_sample) == (kind != "interactive"));
        const Exported legacy(space, kind, "legacy");
        CHECK(legacy.holds("problem_statement/problem.en.tex", "\\problemname{" + kind + "}"));
        CHECK(legacy.holds("problem.html", "<h1>" + kind));
        CHECK(legacy.holds("data/sample/sample.interaction") == (kind == "interactive"));
    }
    // The hole compares lines, which the format's own validator cannot.
    space.write("cases/fixed-output/fixed/output.ans", "a b\n");
    const Exported hole(space, "fixed-output", "2025-09");
    CHECK(has(hole.call.out, "no golf rules: ranking by bytes, ignoring the exit status"));
    CHECK_VERDICT(space.report({"run", "out.zip", space.write("a.py", "print('a b  ')")}), "AC");
    CHECK_VERDICT(space.report({"run", "out.zip", space.write("a.py", "print('a  b')")}), "WA");
}

TEST_CASE("a package has the groups, the credits, the headers and a statement for other tools") {
    const Subtasks space;
    space.set_groups(R"({"points": 50, "scoring": "sum"})");
    const Exported current(space, "sum", "2025-09");
    CHECK(current.holds("problem.yaml", R"(authors: ["Red", "Blue"])"));
    CHECK(current.holds("problem.yaml", "time_limit: 2.5\n  time_resolution: 2.5"));
    CHECK(current.holds("data/sample/2-fixed-b.ans", "42"));
    CHECK(current.holds("data/secret/2-medium/test_group.yaml",
                        R"(require_pass: ["secret/1-small"])"));
    CHECK(current.holds("data/secret/3-large/2-large-001.in", "500 1"));
    CHECK(current.holds("input_validators/validator.c", "#define OVER"));
    CHECK(current.holds("submissions/submissions.yaml",
                        "\"partially_accepted/to200.c\":\n  score: 75"));
    CHECK(current.holds("submissions/wrong_answer/none.c"));
    CHECK(current.files.at("statement/problem.en.md") ==
          "At most 2\\*9 or 3\\*9. \n\n![](a_dot.png) ![](<a_dot.png>)\n");
    CHECK(current.holds("statement/a_dot.png", "picture"));
    const std::string bytes = read(space / "out.zip");
    CHECK(Exported(space, "sum", "2025-09").files == current.files);
    CHECK(read(space / "out.zip") == bytes);

    // A solution that the export never saw, and that passes `medium` but not what that needs.
    const std::string odd = space.write("odd.c", replace_all(sum_in_c, "a+b", "a==5?0:a+b"));
    for (const std::string& version : both_versions) {
        CHECK(Exported(space, "sum", version).holds("problem.yaml", "cc by"));
        const Judged judged = space.report({"run", "out.zip", odd});
        CHECK(score_of(judged.result()) == "50/100");
        CHECK_SAYS(judged, 1, "2.5 s");
    }
}

TEST_CASE("what the format cannot express is refused, and no file is written") {
    const Subtasks space;
    const auto refusal = [&](const char* version) {
        return space.judge({"export", "sum", "--format", version, "-o", "out.zip"});
    };
    space.set_groups(R"({"points": 50, "scoring": "sum", "needs": ["small"]})");
    CHECK_SAYS(refusal("legacy"), 2,
               "both shares its points and needs another, which a legacy package cannot express");
    space.set_groups(R"({"points": 49.5})");
    CHECK_SAYS(refusal("2025-09"), 2, "49.5 points");
    space.set_groups(R"({"points": 50})", R"("input": "arguments",)");
    CHECK_SAYS(refusal("2025-09"), 2, "gives its input as arguments");

    space.set_groups(R"({"points": 50})");
    space.write("solutions/sum/wrong.c", sum_up_to(9));
    CHECK_SAYS(refusal("legacy"), 1, "wrong.c is not as expected, even before the export");
    CHECK_FALSE(fs::exists(space / "out.zip"));
}

TEST_CASE("an export fails if a verdict differs, and keeps the file that was there") {
    const Space space;
    space.write("out.zip", "older");
    space.write("solutions/sum/right.c", sum_in_c);
    // In a package of 2025-09, standard error counts as output.
    space.write("cases/sum/problem.json", R"({"limits": {"output_mib": 1}})");
    space.write("solutions/sum/noisy.c",
                replace_all(sum_in_c, "printf", "static char z[2<<20];write(2,z,2<<20);printf"));
    CHECK_SAYS(space.judge({"export", "sum", "-o", "out.zip"}), 1, "noisy.c gets AC here, but OLE");
    CHECK(read(space / "out.zip") == "older");
    CHECK(list_subfolders(space.path()).size() == 2);
}

TEST_CASE("functions, and solutions that need golf rules, are named as left out") {
    const Space space;
    space.write(
        "cases/sum/problem.json",
        R"({"ignore_exit": true, "functions": {"python": {"name": "add", "driver": "driver.py"}}})");
    space.write("cases/sum/driver.py", "import solution");
    space.write("solutions/sum/add.fn.py", "def add(a, b): return a + b");
    space.write("solutions/sum/right.c", sum_in_c);
    space.write("solutions/sum/golf.c", replace_all(sum_in_c, ";}", ";return 1;}"));
    const Exported package(space, "sum", "legacy");
    for (const char* note : {"no function solutions: add.fn.py", "golf.c, which needs golf rules",
                             "it has no validator", "and 1 solution"})
        CHECK_SAYS(package.call, 0, note);
}

TEST_CASE("testlib programs are wrapped, and their points are kept") {
    const Subtasks space;
    space.write("cases/sum/validator.c",
                "main(int n, char** v) { scanf(\"%d\", &n); return n > atoi(v[1]) ? 3 : 0; }");
    const std::string checker = R"(#include <stdio.h>
        main(int c, char** v) { long got = -9, right; fscanf(fopen(v[2], "r"), "%ld", &got);
            fscanf(fopen(v[3], "r"), "%ld", &right); /*more*/ return got != right; })";
    space.write("cases/sum/check.c", checker);
    space.set_groups(
        R"({"points": 50})",
        R"("validator_protocol": "testlib", "checker": "check.c", "checker_protocol": "testlib",)");
    CHECK(Exported(space, "sum", "legacy").holds("output_validators/checker/run", "exit 42"));

    space.write(
        "cases/sum/check.c",
        replace_all(checker, "/*more*/",
                    R"(if (got < 0 && right > 400) return fputs("points 10 half", stderr), 7;)"));
    CHECK_SAYS(space.judge({"export", "sum", "-o", "out.zip"}), 2,
               "has a need for the group small");
    space.write("cases/sum/problem.json",
                replace_all(read(space / "cases/sum/problem.json"), "needs", "includes"));
    CHECK(Exported(space, "sum", "2025-09")
              .holds("submissions/submissions.yaml", "to200.c\":\n  score: 60"));
}

TEST_CASE("points are seen in a checker's modules, and a sample's answer must pass it") {
    const Subtasks space;
    space.write(
        "cases/sum/check.py",
        "import sys, half\nexit(42 if input() == open(sys.argv[2]).read().strip() != '0' else 43)");
    space.write("cases/sum/half.py", "# two points in the plane");
    space.set_groups(R"({"points": 50})", R"("checker": "check.py",)");
    const Strings legacy = {"export", "sum", "--format", "legacy", "-o", "out.zip"};
    CHECK(space.judge(legacy).code == 0);
    space.write("cases/sum/half.py", "NAME = 'score_multiplier.txt'");
    CHECK_SAYS(space.judge(legacy), 2, "gives points on some cases");

    space.write("cases/sum/check.py",
                "import sys\nexit(42 if int(input()) == sum(map(int, "
                "open(sys.argv[1]).read().split())) else 43)");
    space.write("cases/sum/fixed/b.ans", "41\n");
    CHECK_SAYS(space.judge(legacy), 1, "does not accept the answer of the sample fixed/b");
}

TEST_CASE("a package is exported into the other version") {
    const ScoredPackage package;
    package.add_usual_settings();
    package.write("p/submissions/partially_accepted/small.c", sum_up_to(9));
    CHECK(Exported(package, "p", "2025-09")
              .holds("data/secret/2-g2/test_group.yaml", "max_score: 70"));
}

}  // namespace judge::test
