// A case's bytes are fixed once, before any submission runs, and its hash covers exactly those.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

const std::string counts_lines = "print(len(open(0).readlines()))";
const std::string needs_blank_line = "input(); print(len(input()))";

/// The problem `sum` with a single case.
struct OneCase : Space {
    OneCase(const std::string& input, const std::string& answer) {
        fs::remove_all(path() / "cases/sum/fixed");
        write("cases/sum/fixed/a.in", input);
        write("cases/sum/fixed/a.ans", answer);
    }

    std::string input_as_judged() const { return judge({"case", "sum", "fixed/a"}).out; }
};

}  // namespace

TEST_CASE("with no validator, blank last lines are data, and a failure mentions them") {
    const OneCase space("a\r\n\r\n", "1");
    CHECK(space.input_as_judged() == "a\n\n");
    const Judged judged = space.try_sum("a.py", counts_lines);
    CHECK_VERDICT(judged, "WA");
    CHECK(judged.message().ends_with("got \"2\"; the input ends in 1 blank line"));
    CHECK_SAYS(space.try_sum("a.py", "print(*map(int, open(0)))"), 1, "ends in 1 blank line");
    CHECK_VERDICT(space.try_sum("a.py", "input(); input(); print(1)"), "AC");

    space.write("cases/sum/fixed/a.in", "a\n");
    CHECK_FALSE(has(space.try_sum("a.py", "print(0)").message(), "blank"));
}

TEST_CASE("blank last lines are cut where the validator accepts the case without them") {
    const OneCase space("a\n\n \n", "0");
    space.write("cases/sum/validator.c", "main() { return 42; }");
    CHECK(space.input_as_judged() == "a\n");
    CHECK_VERDICT(space.try_sum("a.py", needs_blank_line), "RE");

    space.write("cases/sum/validator.c", "main() { char b[9]; return 42 + (read(0, b, 9) < 3); }");
    CHECK(space.input_as_judged() == "a\n\n \n");
    CHECK_FALSE(has(space.try_sum("a.py", "print(1)").message(), "blank"));  // so they are meant
}

TEST_CASE("a validator may demand a blank last line") {
    const Space space;
    space.write("cases/sum/validator.py", "exit(42 if open(0).read() == '1 2\\n\\n' else 43)");
    for (const char* input : {"1 2\n\n", "1 2\r\n\r\n\r\n"}) {
        space.write("cases/sum/fixed/a.in", input);
        CHECK(space.judge({"case", "sum", "fixed/a"}).out == "1 2\n\n");
    }
    space.write("cases/sum/fixed/a.in", "1 3\n\n");
    CHECK_SAYS(space.judge({"case", "sum", "fixed/a"}), 2, "is not a valid input");
}

TEST_CASE("the board follows a case that loses a blank last line") {
    const OneCase space("0\n\n", "0");
    space.write("solutions/sum/a.py", needs_blank_line);
    CHECK(space.report({"board"}).json.value()["entries"].items().size() == 1);
    space.write("cases/sum/fixed/a.in", "0\n");
    const Judged board = space.report({"board"});
    CHECK(board.json.value()["entries"].items().empty());
    CHECK_SAYS(board, 1, "a.py  RE");
}

TEST_CASE("check judges an input with the blank last lines that a run would give it") {
    const OneCase space("a\n", "1");
    space.write("cases/sum/fixed/b.in", "a\n\n");
    space.write("cases/sum/fixed/b.ans", "2");
    space.write("copy", "a\r\n\r\n");
    space.write("longer", "a\n\n\n");
    space.write("three", "3");
    space.write("counts.py", counts_lines);
    CHECK_SAYS(space.judge({"check", "sum", "copy", "cases/sum/fixed/b.ans"}), 0, "AC");
    CHECK_SAYS(space.judge({"check", "sum", "longer", "three"}), 2,
               "differs from the case fixed/a in its blank last lines");
    CHECK_SAYS(space.judge({"check", "sum", "longer", "three", "--reference", "counts.py"}), 0,
               "AC");
}

TEST_CASE("an answer that is edited during a run changes nothing, however large the cases") {
    const Space space;
    fs::remove_all(space / "cases/sum/fixed");
    for (const std::string name : {"a", "b", "c"}) {
        space.write("cases/sum/fixed/" + name + ".in", "1 2" + std::string(33 << 20, ' ') + "\n");
        space.write("cases/sum/fixed/" + name + ".ans", "3");
    }
    space.write("solutions/sum/a.c", "main() { usleep(700000); puts(\"3\"); }");
    Process judge(space.command({"run", "--jobs", "1", "--cache-dir", "cache"}), space.call());
    REQUIRE(eventually([&] { return has(judge.output_so_far(), "3 cases"); }));
    space.write("cases/sum/fixed/c.ans", "4");
    CHECK_SAYS(judge.wait(), 0, "3/3");

    const Strings board = {"board", "--cache-dir", "cache"};
    CHECK_SAYS(space.judge(board), 1, "expected \"4\"");
    space.write("cases/sum/fixed/c.ans", "3");
    CHECK(space.judge(board).code == 0);
}

}  // namespace judge::test
