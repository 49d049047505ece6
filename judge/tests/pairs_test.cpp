// Folders of pairs, and testlib checkers.
#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {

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
    CHECK_SAYS(space.judge({"submit", "abc", "a.c"}), 2, "no solution is stored");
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

TEST_CASE("a testlib checker's points are no acceptance, whatever it exits with") {
    const Space space;
    space.write("check.sh", "read -r code words < \"$2\"; printf \"$words\" >&2; exit \"$code\"");
    space.write("share.sh", "cat \"$2\"");
    const auto checked = [&](const std::string& output, const std::string& checker = "check.sh") {
        space.write("out", output);
        return space.judge({"check", "sum", "cases/sum/fixed/a.in", "out", "--checker", checker,
                            "--checker-protocol", "testlib"});
    };
    for (const std::string words :
         {"0 partially correct (0) none right", "3 partially correct (3) a few right",
          "50 partially correct (50) half right", "0 points 0 none right",
          "7 points 0.5 half right", "4 wrong output format Extra information",
          "8 unexpected eof Unexpected end of file"}) {
        CHECK_SAYS(checked(words), 1, words.substr(words.find(' ') + 1));
    }
    CHECK_SAYS(checked("3 FAIL the jury is wrong"), 3, "the jury is wrong");
    CHECK_SAYS(checked("0 points 3 and 4 are equal\\nok fine"), 0, "AC");
    CHECK_SAYS(checked("0.0\n", "share.sh"), 1, "gives a score, not an acceptance: 0.0");
    CHECK_SAYS(checked("1.0\n", "share.sh"), 0, "AC");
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

TEST_CASE("a checker's header is found in a folder below it") {
    const Space space;
    space.write("a.c", sum_in_c);
    space.write("jury/check.c", "#include <stdio.h>\n#include \"rules.h\"\nmain() { return YES; }");
    space.write("jury/lib/c/rules.h", "#include <lib/codes.h>\n");
    space.write("jury/lib/codes.h", "#define YES 42\n");
    space.write("jury/lib/stdio.h", "#error not the system's\n");
    const Strings call = {"run", "sum", "a.c", "--checker", "jury/check.c"};
    CHECK_SAYS(space.judge(call), 0, "2/2");
    CHECK_SAYS(space.judge({"run", "sum", "a.c", "--checker", "jury"}), 0, "2/2");
    space.write("jury/old/c/rules.h", "#define YES 43\n");
    CHECK_SAYS(space.judge(call), 2, "jury/lib/c/rules.h and jury/old/c/rules.h differ");
}

TEST_CASE("a byte-order mark before an output matters only to the exact comparison") {
    const Space space;
    space.write("abc/1.in", "1 2\n");
    space.write("abc/1.out", "3\n");
    space.write("marked.c", R"(main() { puts("\xEF\xBB\xBF" "3"); })");
    space.write("late.c", R"(main() { puts("3\xEF\xBB\xBF"); })");
    for (const std::string unit : {"tokens", "lines", "exact"}) {
        const Judged judged = space.report({"run", "abc", "marked.c", "late.c", "--compare", unit});
        CHECK(judged.verdict(0) == (unit == "exact" ? "WA" : "AC"));
        CHECK(judged.verdict(1) == "WA");
    }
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

}  // namespace judge::test
