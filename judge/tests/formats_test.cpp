// Problems that people already have: folders of pairs, and Kattis packages.
#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

const std::string new_version = "problem_format_version: 2025-09\n";

/// A package `p` that asks for the sum of two integers.
struct Package : Space {
    explicit Package(const std::string& yaml) {
        write("p/problem.yaml", yaml);
        add_case("sample/1", "1 2\n", "3\n");
        add_case("secret/2", "20 22\n", "42\n");
        write("p/submissions/accepted/sum.c", sum_in_c);
    }

    void add_case(const std::string& name, const std::string& input,
                  const std::string& answer) const {
        write("p/data/" + name + ".in", input);
        write("p/data/" + name + ".ans", answer);
    }

    /// Judges the package with one more submission, and returns that one's result.
    JsonValue with(const std::string& name, const std::string& source,
                   const Strings& options = {"--time-limit", "0.5"}) const {
        write("p/submissions/" + name, source);
        Strings arguments = {"run", "p"};
        append(arguments, options);
        const Judged judged = report(arguments);
        fs::remove(path() / "p/submissions" / name);
        INFO(judged);
        REQUIRE(judged.json.has_value());
        for (const JsonValue& result : (*judged.json)["results"].items()) {
            if (("submissions/" + name).starts_with(result["solution"].text())) return result;
        }
        FAIL("no result for ", name);
        return judged.result();
    }

    bool fits(const std::string& name, const std::string& source) const {
        return with(name, source)["as_expected"].flag();
    }
};

/// C that does one thing on the sample, and another on the secret case.
std::string acting(const std::string& on_sample, const std::string& on_secret) {
    return "main() { int a; scanf(\"%d\", &a); if (a == 1) {" + on_sample + ";} else {" +
           on_secret + ";} }";
}

const std::string right_sample = "puts(\"3\")";
const std::string wrong = "puts(\"0\")";
const std::string slow = "alarm(30); for (;;)";
const std::string crash = "return 1";

}  // namespace

TEST_CASE("a folder of pairs needs no configuration, and is not written to") {
    const Space space;
    space.write("abc/1.in", "1 2\r\n");
    space.write("abc/1.out", "3.0\r\n");
    space.write("abc/test/sample-1.in", "2 2");
    space.write("abc/test/sample-1.ans", "4");
    space.write("abc/a.out", "a compiler's");
    space.write("a.c", sum_in_c);
    const auto before = list_files_below(space / "abc");
    CHECK_SAYS(space.judge({"run", "abc", "a.c"}), 1, "again: judge run abc a.c --case 1\n");
    CHECK_SAYS(space.judge({"run", "abc/", "a.c", "--tolerance", "1e-6"}), 0, "2/2");
    CHECK(space.judge({"run", "abc", "a.c", "--case", "test", "--compare", "lines"}).code == 0);
    CHECK_SAYS(space.judge({"run", "abc", "a.c", "--case", "test", "--compare", "exact"}), 1,
               "extra output \"\\n\"");
    CHECK_SAYS(space.judge({"submit", "abc", "a.c"}), 2, "nothing is stored");
    CHECK(list_files_below(space / "abc") == before);
}

TEST_CASE(
    "a testlib checker gets its files in its own order, and its codes are read as it means them") {
    const Space space;
    space.write("check.py",
                "import sys\ni, o, a = (open(f).read().split() for f in sys.argv[1:])\n"
                "assert len(i) == 2 and a in (['3'], ['42'])\nprint('my reason', "
                "file=sys.stderr)\nsys.exit(int(o[0]))");
    const Strings options = {"--checker", "check.py", "--checker-protocol", "testlib"};
    CHECK_VERDICT(space.try_sum("a.py", "print(0)", options), "AC");
    CHECK_SAYS(space.try_sum("a.py", "print(1)", options), 1, "my reason");
    CHECK_VERDICT(space.try_sum("a.py", "print(2)", options), "WA");
    CHECK_VERDICT(space.try_sum("a.py", "print(3)", options), "JE");
}

TEST_CASE("a testlib checker's uncaught error is its own, unless the answer passes it") {
    const Space space;
    const auto judged = [&](const std::string& checker) {
        space.write("check.py", checker);
        return space.try_sum("a.py", "print(0)",
                             {"--checker", "check.py", "--checker-protocol", "testlib"});
    };
    CHECK_SAYS(judged("import missing"), 3, "No module named 'missing'");
    CHECK_VERDICT(judged("not python at all"), "JE");
    CHECK_VERDICT(judged("from sys import *\nassert int(open(argv[2]).read()) > 0"), "WA");
    CHECK_VERDICT(judged("exit('never right')"), "WA");
}

TEST_CASE("check takes the answer of the case whose input is the same as it is judged") {
    const Space space;
    space.write("abc/1.in", "a\n");
    space.write("abc/1.out", "2\n");
    space.write("abc/2.in", "a\n\n");
    space.write("abc/2.out", "3\n");
    space.write("copy", "a\n\n");
    space.write("other", "a\r\n");
    CHECK_SAYS(space.judge({"check", "abc", "copy", "abc/2.out", "--compare", "exact"}), 0, "AC");
    CHECK_SAYS(space.judge({"check", "abc", "other", "abc/1.out", "--compare", "exact"}), 2,
               "answer is unknown");
    CHECK_SAYS(space.judge({"check", "abc", "other", "abc/1.out"}), 0, "AC");
    CHECK_SAYS(space.judge({"check", "abc", "abc/2.in", "abc/2.out"}), 0, "AC");
    CHECK_SAYS(space.judge({"check", "abc", "-", "-"}), 2, "not both");
}

TEST_CASE("a package takes only the languages that it lists") {
    const Package package(new_version + "languages: [c, java]\n");
    CHECK(package.fits("accepted/a.c", sum_in_c));
    const JsonValue refused = package.with("accepted/a.py", sum_in_python);
    CHECK(refused["verdict"].text() == "CE");
    CHECK(refused["message"].text() == "the problem allows only c, java, not Python 3");
    package.write("p/problem.yaml", new_version + "languages: all\n");
    CHECK(package.fits("accepted/a.py", sum_in_python));
}

TEST_CASE("each version holds a folder to its own rule, on every case") {
    const Package legacy("name: Sum\n");
    const Package modern(new_version);
    for (const Package* package : {&legacy, &modern}) {
        CHECK(package->fits("wrong_answer/a.c", acting(right_sample, wrong)));
        CHECK_FALSE(package->fits("wrong_answer/a.c", acting(wrong, crash)));
        CHECK_FALSE(package->fits("wrong_answer/a.c", sum_in_c));
        CHECK(package->fits("time_limit_exceeded/a.c", acting(wrong, slow)) ==
              (package == &legacy));
        CHECK(package->fits("run_time_error/a.c", acting(wrong, crash)) == (package == &legacy));
    }
    CHECK(modern.fits("rejected/a.c", acting(wrong, crash)));
    CHECK_FALSE(modern.fits("brute_force/a.c", acting(crash, wrong)));
}

TEST_CASE("submissions.yaml adds and replaces rules") {
    const Package package(new_version);
    package.write("p/submissions/submissions.yaml", R"(
wrong_answer: {permitted: [AC, WA, RTE]}
"partial/{a,b}.*":
  language: c
  sample: {permitted: [AC]}
  secret: {required: [WA], message: expected}
)");
    CHECK(package.fits("wrong_answer/a.c", acting(wrong, crash)));
    CHECK(package.fits("partial/a.txt", acting(right_sample, wrong)));
    CHECK_FALSE(package.fits("partial/b.c", acting(wrong, wrong)));
}

TEST_CASE("limits are the package's: derived time, CPU not wall, and memory as a run-time error") {
    const Package package("limits: {memory: 32, code: 1}\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  1 s");
    CHECK_SAYS(package.judge({"run", "p", "--shard", "1/2"}), 2, "--time-limit");
    CHECK(
        package.fits("accepted/naps.c", acting("usleep(700000);" + right_sample, "puts(\"42\")")));
    CHECK(package.fits("time_limit_exceeded/sleeps.c", acting("sleep(30)", "puts(\"42\")")));
    CHECK(package.fits("run_time_error/hog.c",
                       "char a[1 << 27]; main() { memset(a, getpid() | 1, sizeof a); puts(a); }"));
    CHECK(package.with("accepted/long.c", sum_in_c + std::string(1024, ' '))["verdict"].text() ==
          "CE");

    package.write("p/problem.yaml", new_version + "limits: {time_resolution: 3}\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  3 s");
}

TEST_CASE("the default validator's flags are inherited, and data is not cleaned") {
    const Package package("validator_flags: float_absolute_tolerance 0.5\n");
    package.add_case("secret/strict/deep/3", "x\r\n", "Yes  1\n");
    const auto passes = [&](const std::string& output) {
        return package
            .with("accepted/a.c",
                  "main() { char b[9]; if (read(0, b, 9) == 3) puts(\"" + output + "\"); }",
                  {"--time-limit", "1", "--case", "secret/strict"})["as_expected"]
            .flag();
    };
    CHECK(passes("yes 1.5"));
    CHECK_FALSE(passes("yes 1.6"));
    package.write("p/data/secret/strict/testdata.yaml",
                  "output_validator_flags: case_sensitive space_change_sensitive");
    CHECK(passes("Yes  1.5"));
    CHECK_FALSE(passes("yes  1"));
    CHECK_FALSE(passes("Yes 1"));
    package.write("p/data/secret/strict/deep/3.yaml", "output_validator_args: [case_sensitiv]");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "did you mean \"case_sensitive\"?");
}

TEST_CASE("the format's conventions decide what is a submission, and in which language") {
    const Package package("");
    package.write("p/submissions/accepted/.hidden.c", "");
    package.write("p/submissions/accepted/off.c.disabled", "");
    package.write("p/submissions/other/a.c", "");
    package.write("p/submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 3");
    package.write("p/submissions/accepted/logic.pl", ":- true.");
    package.write("p/submissions/accepted/parts/__main__.py", "import part");
    package.write("p/submissions/accepted/parts/part.py", sum_in_python);
    const Finished finished = package.judge({"run", "p", "--time-limit", "5"});
    CHECK_SAYS(finished, 0, "2 solutions as expected, 2 skipped");
    CHECK_SAYS(finished, 0, "submissions/other has no rule");
}

TEST_CASE("included files, constants, arguments and a case's files reach the submission") {
    const Package package(new_version + "constants: {base: 10}\n");
    package.write("p/include/python3/extra.py", "BASE = {{base}}");
    package.write("p/data/secret/2.yaml", "args: ['30']");
    package.write("p/data/secret/2.files/more.txt", "2");
    CHECK(package
              .with("accepted/a.py",
                    "import sys, extra; print(extra.BASE + int(sys.argv[1]) + "
                    "int(open('more.txt').read()))",
                    {"--time-limit", "5", "--case", "secret"})["verdict"]
              .text() == "AC");
}

TEST_CASE("validators may be several files, or built by scripts") {
    const Package package("validation: custom\nvalidator_flags: 43\nlimits: {time_limit: 5}\n");
    package.write("p/output_validators/v/main.c",
                  "main(int c, char** v) { return is_odd() ? 42 : atoi(v[4]); }");
    package.write("p/output_validators/v/odd.c",
                  "is_odd() { int n; scanf(\"%d\", &n); return n % 2; }");
    CHECK_SAYS(package.judge({"run", "p"}), 1, "secret/2");
    package.write("p/output_validators/v/build",
                  "#!/bin/sh\ncc -std=gnu89 -w main.c odd.c -o inner\n");
    package.write("p/output_validators/v/run",
                  "#!/bin/sh\n\"$(dirname \"$0\")/inner\" a b c 43 && exit 1\n"
                  "code=$?; echo by script > \"$3judgemessage.txt\"; exit $code\n");
    CHECK_SAYS(package.judge({"run", "p"}), 1, "secret/2: by script");

    package.write(
        "p/input_validators/small.py",
        "import sys\nassert int(input().split()[0]) < int(sys.argv[1]), 'too large'\nsys.exit(42)");
    package.write("p/data/testdata.yaml", "input_validator_flags: '10'");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "p/data/secret/2.in is not a valid input");
}

TEST_CASE("an interactive verdict follows from what was done, not from timing") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/talk.c", R"(
        #include <stdio.h>
        main(int c, char** v) {
            int a, b, sum;
            fscanf(fopen(v[1], "r"), "%d %d", &a, &b);
            printf("%d %d\n", a, b), fflush(stdout);
            if (scanf("%d", &sum) != 1) return 43;
            usleep(50000);
            if (sum != a + b) return 43;
            printf("%200000s\n", "more than a pipe holds"), fflush(stdout);
            return scanf("%d", &sum) == EOF ? 42 : 43;
        })");
    const auto verdict = [&](const std::string& body) {
        return package
            .with("rejected/a.c",
                  "#include <stdio.h>\nmain() { int a, b; scanf(\"%d %d\", &a, &b);" + body + ";}",
                  {"--time-limit", "0.5", "--case", "sample"})["verdict"]
            .text();
    };
    CHECK(verdict("puts(\"3\")") == "AC");
    CHECK(verdict("") == "WA");
    CHECK(verdict("puts(\"0\"); return 1") == "WA");
    CHECK(verdict("puts(\"0\"); fflush(stdout);" + slow) == "WA");
    CHECK(verdict("puts(\"3\"); return 1") == "RE");
    CHECK(verdict("fclose(stdout); usleep(200000); return 1") == "RE");
    CHECK(verdict("puts(\"3\"); alarm(30); getchar(), getchar()") == "TLE");
    package.write("p/output_validator/talk.c", "main() {}");
    CHECK(verdict("") == "JE");
}

TEST_CASE("an interactive failure comes with what was said") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/count.c", R"(
        #include <stdio.h>
        main() {
            for (int n = 1, next; n <= 20000; n++) {
                printf("%d\n", n), fflush(stdout);
                if (scanf("%d", &next) != 1 || next != n + 1) return 43;
            }
            return 42;
        })");
    const auto judged = [&](const std::string& reply) {
        package.write(
            "a.c", "#include <stdio.h>\nmain() { alarm(60); for (int n; scanf(\"%d\", &n) > 0;) {" +
                       reply + ";} }");
        return package.judge({"run", "p", "a.c", "--time-limit", "1", "--case", "sample"});
    };
    CHECK_SAYS(judged(R"(printf("2\n"); fflush(stdout))"), 1,
               "\n      < 1\n      > 2\n      < 2\n      > 2\n    again");
    CHECK_SAYS(judged(R"(printf("2\n"))"), 1, "\n      < 1\n      [then silence");
    CHECK_SAYS(judged(R"(printf("\033"); fflush(stdout))"), 1, "> \\x1b [no newline]\n");
    CHECK_SAYS(judged(R"(printf("%d\n", n < 9000 ? n + 1 : 0); fflush(stdout))"), 1,
               "< 9000\n      > 0\n");
    CHECK_SAYS(judged(R"(printf("%300000d\n", 7); fflush(stdout))"), 1, "bytes left out]");
}

TEST_CASE("what the judge does not do is named") {
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"type: scoring", "is scoring, which this judge does not do"},
        {"validation: custom score", "is score"},
        {new_version + "type: [interactive, multi-pass]", "is multi-pass"},
        {new_version + "type: submit-answer", "is submit-answer"},
        {"problem_format_version: 2099-01", "does not know"},
        {"validation: custom", "needs an output validator"},
        {"validaton: custom", "did you mean \"validation\"?"},
        {"limits: [", "is not valid YAML"}};
    for (const auto& refusal : refusals)
        CHECK_SAYS(Package(refusal.first).judge({"run", "p"}), 2, refusal.second);

    const Package package("");
    fs::create_symlink(package / "cases/sum/fixed/a.in", package / "p/data/secret/3.in");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "links to a place outside the package");
}

TEST_CASE("an interactive validator's own time is not the solution's") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/slow.c",
                  "main() { int n; while (clock() < 2000000); write(1, \"1 2\\n\", 4); "
                  "return 42 + (scanf(\"%d\", &n) < 1); }");
    CHECK_VERDICT(package.report({"run", "p", "--time-limit", "0.2", "--case", "sample"}), "AC");
}

TEST_CASE("what a package holds to no effect is named") {
    const Package package(new_version);
    package.add_case("secret/big case", "1 1\n", "5\n");
    package.add_case("secret/big cases/1", "1 1\n", "5\n");
    package.write("p/data/secret/3.ans", "");
    package.write("p/data/secret/test_group.yaml", "output_validator_arg: [case_sensitive]");
    package.write("p/submissions/accepted/my sum.c", "");
    package.write("p/submissions/accepted/other.c", "");
    package.write("p/submissions/submissions.yaml",
                  "accepted/sum.c: {secrte: {permitted: [AC]}}\naccepted/other.c: {language: cc}");
    const Finished finished = package.judge({"run", "p"});
    for (const char* note : {"data/secret/big case.ans is passed over", "big cases is passed over",
                             "3.ans is passed over", "my sum.c is passed over",
                             "did you mean \"output_validator_args\"?",
                             "\"secrte\" in submissions.yaml covers no case",
                             "its language, \"cc\", is none of ours"}) {
        CHECK_SAYS(finished, 0, note);
    }
    fs::remove(package / "p/problem.yaml");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "has no problem.yaml");
}

TEST_CASE("a submission of several files starts from the right one, or is not judged") {
    const Package package(new_version + "limits: {time_limit: 5}");
    const std::string folder = "p/submissions/accepted/parts/";
    package.write(folder + "add.py", "add = sum");
    package.write(folder + "solve.py", "from add import *\nprint(add(map(int, input().split())))");
    package.write(folder + "solve (copy).py", "");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "2 solutions as expected\n");
    package.write(folder + "another.py", "");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "skipped: nothing tells which file");
    package.write("p/submissions/submissions.yaml", "accepted/parts: {entrypoint: solv.py}");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "did you mean \"solve.py\"?");
    package.write("p/submissions/submissions.yaml", "accepted/parts: {entrypoint: solve.py}");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "2 solutions as expected\n");
}

TEST_CASE("links within a package work, and so do those that a build script makes") {
    const Package package(new_version + "limits: {time_limit: 5}");
    fs::create_directory(package / "p/submissions/accepted/linked");
    fs::create_symlink("../sum.c", package / "p/submissions/accepted/linked/main.c");
    package.write("p/output_validator/build", "#!/bin/sh\nln -s accept run\n");
    package.write("p/output_validator/accept", "#!/bin/sh\nexit 42\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "2 solutions as expected");
    package.write(
        "p/output_validator/build",
        "#!/bin/sh\nln -s " + (package / "p/output_validator/accept").native() + " run\n");
    CHECK(package.judge({"run", "p"}).code == 3);
}

TEST_CASE("use_for_time_limit implies the rule that the format gives it") {
    const Package package(new_version);
    package.write(
        "p/submissions/submissions.yaml",
        "rejected/low.c: {use_for_time_limit: lower}\nrejected/up.c: {use_for_time_limit: upper}");
    CHECK(package.fits("rejected/low.c", acting(wrong, crash)));
    CHECK_FALSE(package.fits("rejected/low.c", acting(wrong, slow)));
    CHECK(package.fits("rejected/up.c", acting(wrong, slow)));
    CHECK_FALSE(package.fits("rejected/up.c", acting(wrong, crash)));
}

TEST_CASE("a fault of the problem is in the report of every command") {
    const Package package("validation: custom");
    package.write("p/output_validators/v.c", "main() {}");
    const Judged derived = package.report({"run", "p"});
    CHECK_VERDICT(derived, "JE");
    CHECK_SAYS(derived, 3, "|   3\n");

    package.write("a.c", sum_in_c);
    package.write("broken.c", "not C");
    const Judged stressed =
        package.report({"stress", "sum", "a.c", "--generator", "broken.c", "--reference", "a.c"});
    CHECK_SAYS(stressed, 3, "the generator broken.c does not compile");
    CHECK(stressed.json.value()["verdict"].text() == "JE");
    package.write("silent.c", "main() {}");
    const Judged unchecked =
        package.report({"stress", "sum", "a.c", "--generator", "silent.c", "--reference",
                        "silent.c", "--checker", "silent.c", "--ignore-exit"});
    CHECK_SAYS(unchecked, 3, "it must exit with 42 or 43");
    CHECK_FALSE(unchecked.json.value()["found"].flag());
    const Judged timed = package.report({"bench", "sum", "a.c", "--checker", "broken.c"});
    CHECK_VERDICT(timed, "JE");
    CHECK(timed.code == 3);
}

TEST_CASE("pairs are found at any depth below test/, and those elsewhere are named") {
    const Space space;
    for (const std::string name : {"abc/test/big/1", "abc/extra/1"}) {
        space.write(name + ".in", "1 2");
        space.write(name + ".out", "4");
    }
    space.write("a.c", sum_in_c);
    const Finished finished = space.judge({"run", "abc", "a.c"});
    CHECK_SAYS(finished, 1, "--case test/big/1");
    CHECK_SAYS(finished, 1, "extra/ is passed over");
}

TEST_CASE("an input from elsewhere is judged like a secret one, and never without its answer") {
    const Package package(new_version);
    package.write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]");
    package.write("in", "5 5\n");
    package.write("out", "10.5\n");
    CHECK_SAYS(
        package.judge({"check", "p", "in", "out", "--reference", "p/submissions/accepted/sum.c"}),
        0, "AC");
    package.write("check.c", "main() { return 43; }");
    CHECK_SAYS(package.judge({"check", "p", "in", "out", "--checker", "check.c"}), 2,
               "--reference");
}

}  // namespace judge::test
