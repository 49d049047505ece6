// judge shorten. No test asks how far it gets in a given time.
#include <csignal>

#include "tests/support/processes.hpp"
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

/// A short script runs out of edits long before, so every edit is tried on any machine.
const std::string until_no_edit_is_left = "900";

Strings refuted_verdicts(const Judged& golfed) {
    return converted(golfed.json.value()["shortening"]["refutations"].items(),
                     [](const JsonValue& refutation) { return refutation["verdict"].text(); });
}

/// The larger of two digits. In every case that is the first.
struct WeakLarger : Space {
    explicit WeakLarger(bool has_validator = true) {
        write("cases/larger/problem.json",
              has_validator ? R"({"format": 1, "validator": "valid.c"})" : R"({"format": 1})");
        if (has_validator) write_validator("");
        for (const char* digits : {"7 2", "5 5", "9 1"}) {
            write(fmt::format("cases/larger/fixed/{}.in", digits[0]), std::string(digits) + "\n");
            write(fmt::format("cases/larger/fixed/{}.ans", digits[0]),
                  std::string(digits, 1) + "\n");
        }
        write("mine.c", source);
        write("mine.sh", script);
    }

    /// It runs the statement on an input whose second digit is the larger.
    void write_validator(const std::string& statement) const {
        write("cases/larger/valid.c",
              "char s[9]; main() { if (read(0, s, 9) != 4 || !isdigit(*s) || s[1] != 32 || "
              "!isdigit(s[2]) || s[3] != 10) return 43; if (*s < s[2]) " +
                  statement + "; return 42; }");
    }

    void check_on(const std::string& input, const std::string& answer,
                  const std::string& file) const {
        write("other/1.in", input + "\n");
        write("other/1.ans", answer + "\n");
        CHECK_SAYS(judge({"run", "other", file, "--time-limit", "1"}), 0, "1/1");
    }

    /// A solution whose long way sleeps for so many seconds, and whose short cut all but the cases
    /// take.
    void shorten_with_short_cut(const std::string& sleep) const {
        write(
            "lib.py",
            "import time\nnew = lambda s: s not in ('7 2', '5 5', '9 1')\ndef f(s):\n time.sleep(" +
                sleep + ")\n return max(s)\n");
        write("mine.py",
              "from lib import*\ns=input()\nif new(s):print(max(s));exit()\nprint(f(s))");
        CHECK_SAYS(judge({"shorten", "larger", "mine.py", "--time-limit", "2", "--for", "8",
                          "--seed", "1", "-o", "short.py"}),
                   0, "wrote short.py");
    }

    const std::string script = "read a b # The larger.\n((b>a))&&a=$b\necho $a\n";
    const std::string source =
        "#include <stdio.h>\n// The larger.\nint main(void) {\n    int first, second;\n"
        "    scanf(\"%d %d\", &first, &second);\n    if (second > first) first = second;\n"
        "    printf(\"%d\\n\", first);\n    return 0;\n}\n";
};

}  // namespace

TEST_CASE("shorten returns no program that only fits weak cases, and offers what refuted one") {
    const WeakLarger space;
    const Judged golfed =
        space.report({"shorten", "larger", "mine.sh", "--for", until_no_edit_is_left, "--seed", "1",
                      "-o", "short.sh", "--save", "--reference", "mine.c"});
    CHECK_SAYS(golfed, 0, "refuted a version that passed every case");
    CHECK(read(space / "mine.sh") == space.script);
    const std::string shortest = read(space / "short.sh");
    CHECK(shortest.size() < space.script.size());

    const JsonValue report = golfed.json.value();
    std::size_t won = 0;
    for (const JsonValue& edit : report["shortening"]["edits"].items())
        won += edit["won"].integer(0, 999);
    CHECK(won == space.script.size() - shortest.size());
    CHECK(report["results"].items().at(0)["bytes"].integer(0, 999) == std::ssize(shortest));

    space.write("first.c", R"(main(a) { scanf("%d", &a); printf("%d", a); })");
    CHECK_SAYS(space.judge({"run", "larger", "first.c"}), 1, "shorten-");
    for (int first = 0; first < 10; ++first) {
        for (int second = 0; second < 10; ++second) {
            space.write(fmt::format("all/{}{}.in", first, second),
                        fmt::format("{} {}\n", first, second));
            space.write(fmt::format("all/{}{}.ans", first, second),
                        fmt::format("{}\n", std::max(first, second)));
        }
    }
    CHECK_SAYS(space.judge({"run", "all", "short.sh"}), 0, "100/100");
}

TEST_CASE("with no validator, shorten still compares with the original, and says what it knows") {
    const WeakLarger space(false);
    space.write("mine.sh", "# Größer\nread a b\n((a<9&&a>7))&&a=0\necho $a\n");
    const Judged golfed =
        space.report({"shorten", "larger", "mine.sh", "--for", until_no_edit_is_left, "--seed", "1",
                      "--sort", "chars", "-o", "short.sh"});
    CHECK_SAYS(golfed, 0, "only the cases were checked, since there is no validator");
    CHECK_SAYS(golfed, 0, "may be invalid, so it is not saved");
    CHECK(golfed.json.value()["shortening"]["original_size"].integer(0, 99) == 44);
    space.check_on("8 1", "0", "short.sh");
}

TEST_CASE("with no way to search, shorten says that only the cases were checked") {
    const Space space;
    space.write("pairs/1.in", "");
    space.write("pairs/1.ans", "hello\n");
    space.write("mine.py", "print( 'hello' )");
    CHECK_SAYS(space.judge({"shorten", "pairs", "mine.py", "--for", "1", "-o", "short.py"}), 0,
               "only the cases were checked");
}

TEST_CASE("shorten never writes over its file, and takes only an accepted one") {
    const WeakLarger space;
    CHECK_SAYS(space.judge({"shorten", "larger", "mine.c"}), 2, "-o");
    CHECK_SAYS(space.judge({"shorten", "larger", "mine.c", "-o", "./mine.c"}), 2, "never changed");
    space.write("wrong.sh", "echo 7");
    CHECK_SAYS(space.judge({"shorten", "larger", "wrong.sh", "-o", "out.sh"}), 1, "accepted");
    CHECK_SAYS(space.judge({"shorten", "larger", "mine.c", "-o", "out.sh", "--save"}), 2,
               "--reference");
    CHECK(!fs::exists(space / "out.sh"));
}

TEST_CASE("shorten refuses a version that is right and in time, but needs over half the limit") {
    const WeakLarger space;
    space.shorten_with_short_cut("1.6 * new(s)");
    space.check_on("2 7", "7", "short.py");
}

TEST_CASE("shorten refuses a version that is as fast on the slowest input, but slower on others") {
    const WeakLarger space;
    space.shorten_with_short_cut("0.6 * (s == '9 1') + 0.4 * new(s)");
    space.write("lib.py", "new = bool\nf = lambda s: 'slow'\n");
    space.check_on("1 7", "7", "short.py");
}

TEST_CASE("shorten makes no array too small, even where that would pass") {
    const Space space;
    space.write("a.c",
                "a[5+5];i;main(b){scanf(\"%d%d\",&i,&b);a[i%11]=b;printf(\"%d\",i+a[i%11]);}");
    CHECK_SAYS(space.judge({"shorten", "sum", "a.c", "--for", "6", "-o", "short.c"}), 0, "wrote");
    const Finished checked = space.judge({"run", "sum", "short.c", "--debug"});
    CHECK_SAYS(checked, 0, "2/2");
}

TEST_CASE(
    "after Ctrl-C, shorten writes a version that it has searched, and loses no shorter file") {
    const WeakLarger space;
    const std::string name = unique_process_name();
    space.write_validator("prctl(15, \"" + name + "\"), usleep(50000)");
    space.write("short.c", "best");
    Process judge(space.command({"shorten", "larger", "mine.c", "--for", "900", "-o", "short.c"}),
                  space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    kill(judge.id(), SIGINT);
    const Finished golfed = judge.wait();
    CHECK_SAYS(golfed, 130, "before the work was cut short");
    CHECK_SAYS(golfed, 130, "timed input");
    CHECK(read(space / "short.c.4") == "best");
    CHECK(!has(read(space / "short.c"), "The larger"));
    space.check_on("2 7", "7", "short.c");
}

TEST_CASE("an output that breaks the checker refutes a version, and ends nothing") {
    const WeakLarger space;
    space.write(
        "check.c",
        "a; main(int n, char** v) { read(open(v[2], 0), &a, 1); return getchar() == a ? 42 : 1; }");
    const Judged golfed =
        space.report({"shorten", "larger", "mine.sh", "--checker", "check.c", "--for",
                      until_no_edit_is_left, "--seed", "1", "-o", "short.sh"});
    CHECK_SAYS(golfed, 0, "wrote short.sh");
    CHECK(contains(refuted_verdicts(golfed), "JE"));
}

TEST_CASE("shorten takes a package, unless its checker gives points") {
    const ScoredPackage space;
    space.add_usual_settings();
    space.write("mine.c", "// The sum.\n" + sum_in_c);
    const Strings call = {"shorten", "p", "mine.c", "--for", "1", "-o", "short.c"};
    CHECK_SAYS(space.judge(call), 0, "drop comments");

    space.write("p/problem.yaml", "type: scoring\nvalidation: custom score\n");
    space.write("p/output_validators/check.sh", "echo 0 > $3/score.txt; exit 42");
    CHECK_SAYS(space.judge(call), 2, "gives points");
}

}  // namespace judge::test
