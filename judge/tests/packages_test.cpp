// Kattis packages.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

/// C that does one thing on the sample, and another on the secret case.
std::string acting(const std::string& on_sample, const std::string& on_secret) {
    return "main() { int a; scanf(\"%d\", &a); if (a == 1) {" + on_sample + ";} else {" +
           on_secret + ";} }";
}

const std::string right_sample = "puts(\"3\")";
const std::string wrong_sum = "puts(\"0\")";
const std::string crash = "return 1";

}  // namespace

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
        CHECK(package->fits("wrong_answer/a.c", acting(right_sample, wrong_sum)));
        CHECK_FALSE(package->fits("wrong_answer/a.c", acting(crash, wrong_sum)));
        CHECK_FALSE(package->fits("wrong_answer/a.c", sum_in_c));
        CHECK(package->fits("time_limit_exceeded/a.c", acting(wrong_sum, slow)) ==
              (package == &legacy));
        CHECK(package->fits("run_time_error/a.c", acting(wrong_sum, crash)) ==
              (package == &legacy));
    }
    CHECK(modern.fits("rejected/a.c", acting(wrong_sum, crash)));
    CHECK_FALSE(modern.fits("brute_force/a.c", acting(crash, wrong_sum)));
}

TEST_CASE("in the legacy version, nothing counts after the failure that a folder asks for") {
    const Package package("");
    CHECK(package.fits("wrong_answer/a.c", acting(wrong_sum, crash)));
    const JsonValue settled = package.with("time_limit_exceeded/a.c", acting(slow, crash));
    CHECK(settled["as_expected"].flag());
    CHECK(settled["cases"].items().size() == 1);
    CHECK_FALSE(Package(new_version).fits("wrong_answer/a.c", acting(wrong_sum, crash)));

    package.write("p/submissions/wrong_answer/b.c", acting(wrong_sum, crash));
    Strings merge = {"merge"};
    for (const std::string index : {"1", "2", "3"}) {
        merge.push_back(index + ".json");
        CHECK_SAYS(package.judge({"run", "p", "--time-limit", "5", "--shard", index + "/3",
                                  "--json", merge.back()}),
                   0, "2 solutions as expected");
    }
    const Judged merged = package.report(merge);
    CHECK_SAYS(merged, 0, "2 solutions as expected");
    CHECK(merged.result(1)["cases"].items().size() == 1);

    package.write("p/data/testdata.yaml", "on_reject: continue");
    CHECK_FALSE(package.fits("wrong_answer/a.c", acting(wrong_sum, crash)));
}

TEST_CASE("where a legacy limit is derived, a wrong answer may come within the safety margin") {
    const Package package("limits: {time_safety_margin: 20}");
    const std::string late = acting("usleep(1300000);" + wrong_sum, wrong_sum);
    const JsonValue result = package.with("wrong_answer/a.c", late, {"--time-limit", "0.1"});
    CHECK(result["verdict"].text() == "WA");
    CHECK(result["limits"]["time_s"].dump() == "0.1");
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
    CHECK(package.fits("wrong_answer/a.c", acting(wrong_sum, crash)));
    CHECK(package.fits("partial/a.txt", acting(right_sample, wrong_sum)));
    CHECK_FALSE(package.fits("partial/b.c", acting(wrong_sum, wrong_sum)));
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

TEST_CASE("a constant may be long, and other double braces stay as they are") {
    const Package package(new_version + "constants: {k: 7, long: " + std::string(1'000'000, 'x') +
                          "}");
    CHECK(package.fits("accepted/a.c",
                       "int a[1][1] = {{0}}, b[] = {{{k}}}; // {{long}}\n" + sum_in_c));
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
    CHECK(package.fits("rejected/low.c", acting(wrong_sum, crash)));
    CHECK_FALSE(package.fits("rejected/low.c", acting(wrong_sum, slow)));
    CHECK(package.fits("rejected/up.c", acting(wrong_sum, slow)));
    CHECK_FALSE(package.fits("rejected/up.c", acting(wrong_sum, crash)));
}

TEST_CASE("a fault of the problem is in the report of every command") {
    const Package package("validation: custom");
    package.write("p/output_validators/v.c", "main() {}");
    const Judged derived = package.report({"run", "p"});
    CHECK_VERDICT(derived, "JE");
    CHECK_SAYS(derived, 3, "no time limit could be derived");
    CHECK_SAYS(package.judge({"run", "p", "--time-limit", "1"}), 3, "|   3\n");

    // Also where only the submissions that set the limit meet it.
    package.write("p/output_validators/v.c", "main() { return getchar() == 'x' ? 42 : 0; }");
    package.write("x.c", "main() { putchar('x'); }");
    CHECK_VERDICT(package.report({"run", "p", "x.c"}), "JE");
    CHECK_VERDICT(package.report({"run", "p", "x.c", "--time-limit", "1"}), "AC");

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

TEST_CASE("a line says that the time limit is being derived, before that is done") {
    const Package package("");
    package.write("p/submissions/accepted/sum.c", acting("sleep(100)", wrong_sum));
    const Process judge(package.command({"run", "p"}), package.call());
    CHECK(eventually([&] {
        return has(judge.output_so_far(), "deriving the time limit of p from 1 submission");
    }));
}

TEST_CASE("no time limit is derived from a submission that crashes") {
    const Package package("");
    package.write("p/submissions/accepted/sum.c", acting(crash, crash));
    package.write("a.c", sum_in_c);
    const Judged named = package.report({"run", "p", "a.c"});
    CHECK_VERDICT(named, "JE");
    CHECK(has(named.message(), "submissions/accepted/sum.c got RE"));
    CHECK_SAYS(named, 3, "--time-limit");
    CHECK_VERDICT(package.report({"run", "p"}), "RE");
    CHECK_VERDICT(package.report({"run", "p", "p/submissions/accepted/sum.c"}), "RE");

    package.write("p/submissions/accepted/sound.c", sum_in_c);
    CHECK_SAYS(package.judge({"run", "p", "a.c"}), 0, "so the time limit may be too low");
}

TEST_CASE("a limit that is derived from a wrong answer gives no TLE") {
    const Package package("");
    package.write("p/submissions/accepted/sum.c", acting(wrong_sum, wrong_sum));
    package.write("quick.c", sum_in_c);
    package.write("slow.c", acting(slow, slow));
    const Judged judged = package.report({"run", "p", "quick.c", "slow.c"});
    CHECK(judged.verdict(0) == "AC");
    CHECK(judged.verdict(1) == "JE");
    CHECK(has(judged.message(1), "submissions/accepted/sum.c got WA"));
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

TEST_CASE("standard error counts as output, except in the legacy version") {
    const Package package("limits: {output: 1}");
    const std::string chatty = "char a[1 << 21]; main() { write(2, a, sizeof a); puts(\"3\"); }";
    const auto verdict = [&] {
        return package
            .with("accepted/a.c", chatty, {"--time-limit", "5", "--case", "sample"})["verdict"]
            .text();
    };
    CHECK(verdict() == "AC");
    package.write("p/problem.yaml", new_version + "limits: {output: 1}");
    CHECK(verdict() == "OLE");
    package.write("p/problem.yaml", new_version + "limits: {output: 1}\ntype: interactive");
    package.write("p/output_validator/v.c",
                  "main() { puts(\"1 2\"); fflush(0); return getchar() == '3' ? 42 : 43; }");
    CHECK(verdict() == "OLE");
}

}  // namespace judge::test
