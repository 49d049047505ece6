#include <csignal>

#include "support/files.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/wide_list.hpp"

namespace judge::test {
namespace {

std::string field(const Judged& judged, const char* name) {
    return judged.json.value()[name].text();
}

/// The smallest failure of a stored wrong solution, starting from a large case.
std::string shrunk(const std::string& problem, const std::string& solution,
                   const std::string& start) {
    const Judged judged = Space().report(
        {"stress", problem, source_root() / "solutions" / problem / "wrong_answer" / solution,
         "--case", start, "--root", source_root(), "--shrink-for", "300"});
    INFO(judged);
    CHECK(judged.code == 1);
    CHECK(field(judged, "verdict") == "WA");
    return field(judged, "input");
}

/// A workspace with the problem that `judge new` makes: the largest of some integers.
struct Largest : Space {
    Largest() { REQUIRE(judge({"new", "largest"}).code == 0); }

    const std::string wrong = "solutions/largest/wrong_answer/starts_at_zero.cpp";
};

}  // namespace

TEST_CASE("large failures shrink to small ones") {
    CHECK(shrunk("rooks", "overflow.cpp", "crowded/001") == "46341\n");
    CHECK(split_lines(shrunk("dots-and-boxes", "double_box_once.cpp", "random/099")).size() == 12);
    CHECK(std::stoi(std::string(
              split_lines(shrunk("logic-dots", "hint_ignored.cpp", "large")).at(3))) <= 5);
}

TEST_CASE("ties, zeros and bounds come up within the first hundreds of inputs, on any jobs") {
    const WideList space;
    const std::map<std::string, std::string> smallest_by_slip = {
        {"i && x == last", "2\n0 0\n"},
        {"x == 0", "1\n0\n"},
        {"x == 1000000000", "1\n1000000000\n"},
        {"x == -1000000000", "1\n-1000000000\n"}};
    for (const auto& entry : smallest_by_slip) {
        const std::string& slip = entry.first;
        space.write(
            "a.c", replace_all(WideList::first_largest, "/*slip*/", "if (" + slip + ") return 1;"));
        const auto stressed = [&](const std::string& jobs) {
            return space.report(
                {"stress", "list", "a.c", "--for", "300", "--shrink-for", "300", "--jobs", jobs});
        };
        const Judged judged = stressed("1");
        INFO(judged);
        CHECK(judged.json.value()["tried"].integer(0, 1 << 30) <= 300);
        CHECK(field(judged, "input") == entry.second);
        CHECK(stressed("4").json.value()["tried"].dump() == judged.json.value()["tried"].dump());
    }
}

TEST_CASE("a generator that draws until something fits is searched without edits") {
    const WideList space;
    space.write("generators/list.cpp", replace_all(read(space / "generators/list.cpp"), "/*slip*/",
                                                   "while (random.between(0, 9) < 5) {}"));
    CHECK_SAYS(space.judge({"stress", "list", "solutions/list/right.c", "--for", "0.3"}), 0,
               "no failure");
}

TEST_CASE("an input that the validator refuses is no find, whatever its size or its draws") {
    const WideList space;
    space.write("cases/list/validator.c",
                "main() { int n, x; scanf(\"%d\", &n); if (n < 3) return 43;"
                "while (n--) if (scanf(\"%d\", &x) != 1 || x == 0) return 43; return 42; }");
    space.write("a.c",
                replace_all(WideList::first_largest, "/*slip*/", "if (n < 3 || !x) return 1;"));
    CHECK_SAYS(space.judge({"stress", "list", "a.c", "--for", "1"}), 0, "no failure");
}

TEST_CASE("stress finds a count that overflows its four bits") {
    const Judged judged = Space().report(
        {"stress", "logic-dots",
         source_root() / "solutions/logic-dots/wrong_answer/counts_4_bits.cpp", "--root",
         source_root(), "--seed", "20261225", "--for", "300", "--shrink-for", "0"});
    CHECK_SAYS(judged, 1, "WA");
}

TEST_CASE("a lone answer file is not replaced by a saved case") {
    const Largest space;
    space.write("cases/largest/regression/kept.out", "mine");
    CHECK_SAYS(space.judge({"stress", "largest", space.wrong, "--save", "kept"}), 2,
               "would be lost");
    CHECK(read(space / "cases/largest/regression/kept.out") == "mine");
}

TEST_CASE("a case that was never stored is not offered to --case") {
    const Largest space;
    space.write("broken.py", "raise SystemExit(3)");
    const Finished stress =
        space.judge({"stress", "largest", space.wrong, "--checker", "broken.py"});
    INFO(stress);
    CHECK(has(stress.out, "JE"));
    CHECK(has(stress.out, "hint: a testlib checker"));
    CHECK_FALSE(has(stress.out, "--case"));
}

TEST_CASE("one small case is saved, and only when asked") {
    const Largest space;
    CHECK(field(space.report({"stress", "largest", space.wrong}), "input") == "1\n-1\n");
    CHECK_FALSE(fs::exists(space / "cases/largest/regression"));

    CHECK_SAYS(space.judge({"stress", "largest", space.wrong, "--save", "minus"}), 1,
               "--case regression/minus");
    CHECK(list_folder(space / "cases/largest/regression").size() == 2);
    CHECK_VERDICT(space.report({"run", "largest", space.wrong, "--case", "regression/minus"}),
                  "WA");
    CHECK_SAYS(space.judge({"stress", "largest", space.wrong, "--save", "minus"}), 2, "exists");
    CHECK_SAYS(space.judge({"stress", "largest", space.wrong, "--save", "../x"}), 2,
               "cannot name a case");
    CHECK_SAYS(space.judge({"stress", "largest", space.wrong, "--case", "fixed/negative"}), 1,
               "WA");
}

TEST_CASE("no case is saved on which the checker rejects the reference") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"reference": "right.c", "checker": "even.c",
        "generated": [{"group": "g", "count": 1, "sizes": [1, 1]}]})");
    space.write("cases/sum/even.c", R"(main(n) { scanf("%d", &n); return 42 + n % 2; })");
    space.write("odd.c", R"(main() { puts("1"); })");
    space.write("solutions/sum/right.c", sum_in_c);
    const auto saved_from = [&](const std::string& input) {
        space.write("generators/sum.c", "main() { puts(\"" + input + "\"); }");
        return space.judge({"stress", "sum", "odd.c", "--shrink-for", "0", "--save", "odd"});
    };
    CHECK_SAYS(saved_from("2 3"), 2, "the checker does not accept what the reference prints");
    CHECK(list_folder(space / "cases/sum/regression").empty());
    CHECK_SAYS(saved_from("2 4"), 1, "--case regression/odd");
    CHECK(read(space / "cases/sum/regression/odd.ans") == "6\n");
}

TEST_CASE("stress gives the command that repeats it") {
    const Largest space;
    const Strings call = {"stress", "largest", space.wrong, "--seed", "5", "--case", "random/001"};
    CHECK_SAYS(space.judge(call), 1, "again: judge " + shell_line(call) + "\n");
}

TEST_CASE("a visualizer that fails costs only the picture") {
    const Largest space;
    space.write("cases/largest/problem.json",
                replace_all(read(space / "cases/largest/problem.json"), R"("compare": "tokens")",
                            R"("visualizer": "draw.c")"));
    const auto stressed = [&](const std::string& visualizer, const std::string& name) {
        space.write("cases/largest/draw.c", visualizer);
        return space.judge({"stress", "largest", space.wrong, "--html", "a.html", "--save", name});
    };
    CHECK_SAYS(stressed("main() { return 1; }", "first"), 1, "no picture: the visualizer");
    const Finished again = stressed("not C", "second");
    CHECK_SAYS(again, 1, "draw.c does not compile");
    CHECK_SAYS(again, 1, "it is the case regression/first already");
    CHECK(read(space / "cases/largest/regression/first.in") == "1\n-1\n");
    CHECK_FALSE(fs::exists(space / "cases/largest/regression/second.in"));
    CHECK(has(read(space / "a.html"), "no picture"));
}

TEST_CASE("a saved case that will not be read as it was generated comes with a warning") {
    const Space space;
    space.write("cases/sum/validator.c", "main() { return 42; }");
    space.write("right.c", sum_in_c);
    space.write("wrong.c", "main() {}");
    const auto saving = [&](const std::string& input, const std::string& name) {
        space.write("gen.c", "main() { puts(\"" + input + "\"); }");
        return space.judge({"stress", "sum", "wrong.c", "--generator", "gen.c", "--reference",
                            "right.c", "--shrink-for", "0", "--save", name});
    };
    CHECK_SAYS(saving("1 2\\n", "blank"), 1, "may no longer fail");
    CHECK_FALSE(has(saving("1 2", "clean").out, "warning"));
}

TEST_CASE("a right solution survives, and one that does not compile does not") {
    const Largest space;
    const Judged right =
        space.report({"stress", "largest", "solutions/largest/plain.cpp", "--for", "0.5"});
    CHECK_SAYS(right, 0, "no failure");
    CHECK_FALSE(right.json.value()["found"].flag());
    CHECK(right.json.value()["tried"].integer(0, 1 << 30) > 0);
    space.write("a.c", "not C");
    CHECK_SAYS(space.judge({"stress", "largest", "a.c"}), 1, "CE");
}

TEST_CASE("shrinking keeps the verdict") {
    const Largest space;
    space.write("a.c", "main() { int n; scanf(\"%d\", &n); return n >= 30; }");
    const Judged judged =
        space.report({"stress", "largest", "a.c", "--case", "random/019", "--shrink-for", "100"});
    CHECK(field(judged, "verdict") == "RE");
    CHECK(field(judged, "input").starts_with("30\n0 0 0"));
}

TEST_CASE("a TLE is shrunk for a bounded time, and Ctrl-C keeps what was found") {
    const Largest space;
    const std::string name = unique_process_name();
    space.write("a.c", "main() { int n; scanf(\"%d\", &n); if (n < 100) prctl(15, \"" + name +
                           "\"); sleep(50); }");
    Strings arguments = {"stress",       "largest", "a.c",    "--case", "random/019",
                         "--time-limit", "0.5",     "--jobs", "1",      "--shrink-for"};
    arguments.emplace_back("0.1");
    CHECK_SAYS(space.judge(arguments), 1, "stopped early");

    arguments.back() = "500";
    Process judge(space.command(arguments), space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    kill(judge.id(), SIGINT);
    CHECK_SAYS(judge.wait(), 1, "TLE");
}

TEST_CASE("a folder of pairs is stressed with any generator, keeping the smallest failure") {
    const Space space;
    space.write("pairs/1.in", "1 2");
    space.write("pairs/1.out", "3");
    space.write(
        "gen.c",
        "main(int c, char** v) { printf(\"%d 1\\n\", c == 2 ? atoi(v[1]) % 150 + 1 : 0); }");
    space.write("right.c", sum_in_c);
    space.write("wrong.c", replace_all(sum_in_c, "a+b", "a>4?0:a+b"));
    const Judged judged = space.report({"stress", "pairs", "wrong.c", "--generator", "gen.c",
                                        "--reference", "right.c", "--shrink-for", "100"});
    CHECK(field(judged, "input") == "5 1\n");
    CHECK_SAYS(space.judge({"stress", "pairs", "wrong.c"}), 2, "--reference");
    CHECK(list_folder(space / "pairs").size() == 2);
}

TEST_CASE("the manual's problem with several right answers is judged and shrunk") {
    const Largest space;
    const std::string manual = read(source_root() / "docs/problems.md");
    const std::string example = manual.substr(manual.find("```python\n") + 10);
    space.write("cases/largest/checker.py", example.substr(0, example.find("```")));
    space.write("cases/largest/problem.json",
                replace_all(read(space / "cases/largest/problem.json"), R"("compare": "tokens")",
                            R"("checker": "checker.py")"));
    const std::string position =
        "main() { int n, x, best = START, at = 1; scanf(\"%d\", &n); for (int i = 1; i <= n; ++i) {"
        "scanf(\"%d\", &x); if (x >= best) best = x, at = i; } printf(\"%d\", at); }";
    space.write("solutions/largest/plain.cpp",
                "#include <cstdio>\n" + replace_all(position, "START", "-9999"));
    space.write("a.c", replace_all(position, "START", "0"));
    CHECK_VERDICT(
        space.report({"run", "largest", "solutions/largest/plain.cpp", "--case", "fixed"}), "AC");
    const Judged judged =
        space.report({"stress", "largest", "a.c", "--for", "300", "--shrink-for", "30"});
    CHECK_SAYS(judged, 1, "that is not a position of");
    CHECK(field(judged, "input").starts_with("2\n"));
}

}  // namespace judge::test
