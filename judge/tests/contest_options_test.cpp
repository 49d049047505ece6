// What contest problems need: missing answers, files, an interactor, and judge.json.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// The folder abc holds the case 1, and a.py is right.
struct ContestSpace : Space {
    ContestSpace() {
        write("abc/1.in", "1 2\n");
        write("abc/1.out", "3\n");
        write("abc/a.py", sum_in_python);
    }

    Judged judged(const std::string& source, Strings options) const {
        write("abc/b.py", source);
        options.insert(options.begin(), {"run", "abc/b.py"});
        return report(options);
    }
};

const std::string sum_by_files =
    "print(sum(map(int, open('sum.in').read().split())), file=open('sum.out', 'w'))";

/// Sends the input. It then ends as the words say, with the reply in `reply`.
std::string interactor_that(const std::string& ending) {
    return "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n"
           "reply = sys.stdin.readline().strip()\n" +
           ending;
}

}  // namespace

TEST_CASE("--show prints the passing cases with their stderr, and every failure") {
    const ContestSpace space;
    space.write("abc/2.in", "5 5");
    space.write("abc/2.out", "10");
    const std::string source = "import sys\nprint(3)\nprint('looked', input(), file=sys.stderr)";
    CHECK(!has(space.judged(source, {}).all(), "looked 1 2"));
    const Judged shown = space.judged(source, {"--show"});
    for (const char* part : {"1  AC ", "looked 1 2", "2  WA ", "looked 5 5"})
        CHECK_SAYS(shown, 1, part);
    CHECK_SAYS(space.judged(source, {"--show", "--case", "1"}), 0, "3     |   3");
}

TEST_CASE("an input with no answer blocks no other, and its output is shown") {
    const ContestSpace space;
    space.write("abc/big.in", "700 77");
    const Judged judged = space.judged(sum_in_python, {"--junit", "junit.xml"});
    CHECK_VERDICT(judged, "AC");
    for (const char* part : {"big.in has no answer file", "on big  not judged", "      777\n",
                             "1 input with no answer"})
        CHECK_SAYS(judged, 2, part);
    CHECK(judged.json.value()["problems"].items()[0]["unanswered"].texts() == Strings{"big"});
    CHECK(has(read(space / "junit.xml"), "these inputs have no answer: big"));
    CHECK(space.judged(sum_in_python, {"--case", "1"}).code == 0);
    CHECK_SAYS(space.judged("print(4)", {}), 2, "expected \"3\"");

    const Judged alone = space.judged(sum_in_python, {"--case", "big"});
    CHECK_VERDICT(alone, "skipped");
    CHECK_SAYS(alone, 2, "777");
    CHECK_SAYS(space.judge({"case", "abc", "big"}), 0, "700 77");
    CHECK_SAYS(space.judge({"case", "abc", "big", "--answer"}), 2, "has no answer");
    CHECK_SAYS(space.judge({"bench", "abc/a.py"}), 2, "has no answer");
}

TEST_CASE("--reference gives the missing answers and no others, and submit takes none") {
    const ContestSpace space;
    space.write("abc/big.in", "700 77");
    space.write("odd.py", "print(55)");
    CHECK_SAYS(space.judged(sum_in_python, {"--reference", "abc/a.py"}), 0, "2/2");
    CHECK_SAYS(space.judged(sum_in_python, {"--reference", "odd.py"}), 1,
               "big: line 1: expected \"55\"");
    CHECK_SAYS(space.judged(sum_in_python, {"--reference", "odd.py"}), 1,
               "--reference odd.py --case big");
    CHECK(!fs::exists(space / "abc/big.ans"));

    space.write("cases/sum/fixed/c.in", "1 1");
    CHECK_SAYS(space.judge({"run", "sum", "abc/a.py"}), 2, "2/2");
    CHECK_SAYS(space.judge({"submit", "sum", "abc/a.py"}), 2, "c.in has no answer file");
    CHECK(fs::is_empty(space / "solutions/sum"));
}

TEST_CASE("with --input-file and --output-file only those files count") {
    const ContestSpace space;
    const Strings both = {"--input-file", "sum.in", "--output-file", "sum.out"};
    for (const std::string level : {"full", "reduced"}) {
        Strings options = both;
        append(options, {"--isolation", level});
        CHECK_VERDICT(space.judged(sum_by_files, options), "AC");
    }
    CHECK_VERDICT(space.judged(sum_in_python, both), "RE");
    CHECK_SAYS(space.judged("print(3)", both), 1,
               "it wrote no file sum.out, and what it printed does not count");
    CHECK_SAYS(space.judged("open('Sum.out', 'w').write('3')", both), 1, "but wrote Sum.out");
    CHECK_VERDICT(space.judged("open('sum.out', 'w').write('3' + ' ' * 9000000)", both), "OLE");
    CHECK_VERDICT(
        space.judged("import os\nos.symlink('" + (space / "abc/1.out").native() + "', 'sum.out')",
                     both),
        "WA");
    CHECK_VERDICT(space.judged("print(open('in').read().count(' ') + 2)", {"--input-file", "in"}),
                  "AC");
    CHECK_SAYS(space.judged("", {"--output-file", "../x"}), 2, "must be a file's name");

    space.write("abc/big.in", "700 77");
    space.write("files.py", sum_by_files);
    for (const std::string reference : {"files.py", "abc/a.py"}) {
        Strings options = both;
        append(options, {"--reference", reference});
        CHECK_SAYS(space.judged(sum_by_files, options), 0, "2/2");
    }
    CHECK(space.judge({"try", "files.py", "abc/big.in", both[0], both[1], both[2], both[3]}).out ==
          "777\n");
}

TEST_CASE("a program that wrote a file and printed nothing gets a hint") {
    const ContestSpace space;
    const Judged judged = space.judged("open('sum.out', 'w').write('3')", {});
    CHECK_SAYS(judged, 1, "it wrote the file sum.out and printed nothing");
    CHECK_SAYS(judged, 1, "hint: if the problem uses files, name them with --input-file");
    CHECK(!has(space.judged("pass", {}).all(), "hint"));
    CHECK(!has(space.judged("open('log', 'w')\nprint(4)", {}).all(), "hint"));
}

TEST_CASE("--interactor takes the Kattis protocol, and needs no answers") {
    const ContestSpace space;
    fs::remove(space / "abc/1.out");
    space.write("talk.py", interactor_that("sys.exit(42 if reply == '3' else 43)"));
    CHECK_SAYS(space.judged(sum_in_python, {"--interactor", "talk.py"}), 0, "1/1");
    CHECK_SAYS(space.judged("input()\nprint(4)", {"--interactor", "talk.py"}), 1, "> 4");
    CHECK_SAYS(space.judged(sum_in_python,
                            {"--interactor", "talk.py", "--interactor-protocol", "testlib"}),
               3, "hint: --interactor-protocol");
    CHECK_SAYS(space.judged("", {"--interactor", "talk.py", "--tolerance", "1e-6"}), 2,
               "only its own interactor");
    CHECK_SAYS(space.judged("", {"--interactive"}), 2, "name one with --interactor FILE");
    CHECK_SAYS(space.judged("", {"--interactor-protocol", "testlib"}), 2, "requires --interactor");
}

TEST_CASE("a testlib interactor decides by its exit, and what it leaves in its file is checked") {
    const ContestSpace space;
    const auto judged = [&](const std::string& ending, const std::string& source,
                            Strings options = {}) {
        space.write("talk.py", interactor_that(ending));
        append(options, {"--interactor", "talk.py", "--interactor-protocol", "testlib"});
        return space.judged(source, options);
    };
    const std::string decides = "sys.exit(0 if reply == '3' else 'not the sum')";
    CHECK_VERDICT(judged(decides, sum_in_python), "AC");
    CHECK_SAYS(judged(decides, "print(4)"), 1, "1: not the sum");
    CHECK_VERDICT(judged(decides, "exit(5)"), "RE");
    CHECK_VERDICT(judged("sys.exit(3)", sum_in_python), "JE");
    CHECK_VERDICT(judged("1 / 0", "print(3, flush=True)\ninput()\ninput()"), "JE");
    CHECK_VERDICT(judged("int(reply)", "input()\ninput()", {"--time-limit", "1"}), "TLE");

    const std::string hands_on = "open(sys.argv[2], 'w').write(reply)";
    CHECK_VERDICT(judged(hands_on, sum_in_python), "AC");
    CHECK_SAYS(judged(hands_on, "print(4)"), 1,
               "in the interactor's output file: line 1: expected \"3\"");
    space.write("four.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '4')");
    const Strings checker = {"--checker", "four.py", "--checker-protocol", "testlib"};
    CHECK_VERDICT(judged(hands_on, "print(4)", checker), "AC");
    CHECK_VERDICT(judged(hands_on, sum_in_python, checker), "WA");
}

TEST_CASE("judge.json files add up, the nearest first, and the command line before them all") {
    const ContestSpace space;
    space.write("lib/library.py", "near = 3.01");
    space.write("judge.json",
                "\xEF\xBB\xBF"
                R"({"include": "lib", "time_limit": 7, "show": true, "compare": "exact"})");
    space.write("abc/judge.json",
                R"({"time-limit": 2.5, "show": false, "compare": "tokens", "tolerance": 0.1})");
    const std::string source = "import library\nprint(library.near)";
    const Judged judged = space.judged(source, {});
    CHECK_SAYS(judged, 0, "2.5 s  isolated  with abc/judge.json, judge.json  tolerance 0.1\n");
    CHECK(!has(judged.all(), "input"));
    CHECK_SAYS(space.judged(source, {"--time-limit", "4", "--tolerance", "0"}), 1, " 4 s ");
    space.write("yes.py", "exit(42)");
    CHECK_VERDICT(space.judged("print(9)", {"--checker", "yes.py"}), "AC");
    CHECK_SAYS(space.judge({"try", "abc/a.py", "abc/1.in"}), 0, "with abc/judge.json, judge.json");

    space.write("elsewhere/c.py", source);
    CHECK_SAYS(space.judge({"run", "abc", "elsewhere/c.py"}), 0, "2.5 s");
    space.write("solutions/sum/a.py", sum_in_python);
    CHECK(!has(space.judge({"run", "sum"}).all(), "judge.json"));
    CHECK_SAYS(space.judge({"submit", "sum", "abc/a.py", "--name", "b"}), 0, "10 s  isolated\n");
}

TEST_CASE("a mistake in judge.json is named, and it can neither loosen the sandbox nor be lost") {
    const ContestSpace space;
    for (const auto& [settings, complaint] : std::vector<std::pair<std::string, std::string>>{
             {R"({"time-limt": 2})", "did you mean \"time-limit\""},
             {R"({"time-limit": "soon"})", "\"time-limit\" must be a number from"},
             {R"({"debug": "yes"})", "\"debug\" must be"},
             {R"({"include": ["absent"]})", "\"include\" must be a folder"},
             {R"({"checker": "a.py", "tolerance": 1})", "cannot go with"},
             {R"({"isolation": "none"})", "\"isolation\" is not a setting"},
             {R"({"json": "a.py"})", "\"json\" is not a setting"},
             {"{", "abc/judge.json"}}) {
        space.write("abc/judge.json", settings);
        CHECK_SAYS(space.judge({"run", "abc/a.py"}), 2, complaint);
    }
    space.write("abc/judge.json", R"({"std": "c++17"})");
    CHECK_SAYS(space.judge({"run", "abc/a.py", "--json", "abc/judge.json"}), 2, "would overwrite");
}

TEST_CASE("--watch takes up the settings of a judge.json that has changed") {
    const ContestSpace space;
    space.write("abc/judge.json", R"({"time-limit": 5})");
    Process judge(space.command({"run", "abc/a.py", "--watch"}), space.call());
    REQUIRE(eventually([&] { return has(judge.output_so_far(), "waiting for a save"); }));
    space.write("abc/judge.json", R"({"time-limit": 1.5})");
    CHECK(eventually([&] { return has(judge.output_so_far(), "  1.5 s  "); }));
}

TEST_CASE("a report that is called judge.json is still only a report") {
    const ContestSpace space;
    for (int again = 0; again < 2; ++again)
        CHECK_SAYS(space.judge({"run", "abc", "abc/a.py", "--json", "judge.json"}), 0,
                   "isolated\n");
}

}  // namespace judge::test
