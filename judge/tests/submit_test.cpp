// Submitting, and the board.
#include <deque>

#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

std::string with_padding(std::size_t bytes) {
    return sum_in_python + std::string(bytes, '#');
}

/// "name rank" for each entry, in order.
Strings places(const Judged& board) {
    Strings lines;
    for (const JsonValue& entry : board.json.value()["entries"].items()) {
        lines.push_back(fs::path(entry["solution"].text()).filename().native() + " " +
                        entry["rank"].dump());
    }
    return lines;
}

}  // namespace

TEST_CASE("an accepted file is stored byte for byte, with its rank") {
    const Space space;
    space.write("solutions/sum/best.py", sum_in_python);
    space.write("my try.py", sum_in_python + "\r\n");
    CHECK_SAYS(space.judge({"submit", "sum", "my try.py"}), 0,
               "rank 2 of 2 among Python 3 programs, at 38 bytes: 2 bytes behind");
    CHECK(read(space / "solutions/sum/my-try.py") == sum_in_python + "\r\n");
    space.write("short.py", "print(eval(input().replace(*' +')))");
    CHECK_SAYS(space.judge({"submit", "sum", "short.py"}), 0,
               "the record, 1 byte shorter than best.py");
    space.write("wrong.py", "print(3)");
    CHECK_SAYS(space.judge({"submit", "sum", "wrong.py"}), 1, "not stored");
    CHECK(list_folder(space / "solutions/sum").size() == 3);
}

TEST_CASE("luck on the default seed is not enough") {
    const Space space;
    space.write(
        "cases/sum/problem.json",
        R"({"reference": "plain.c", "generated": [{"group": "g", "count": 1, "sizes": [1, 1]}]})");
    space.write("solutions/sum/plain.c", sum_in_c);
    space.write("generators/sum.py", "import sys; print(sys.argv[1], 0)");
    const std::string known(trim(space.judge({"case", "sum", "g/000", "--answer"}).out));
    space.write("lucky.py", "a,b=map(int,input().split());print(a+b if b else " + known + ")");
    CHECK(space.judge({"run", "sum", "lucky.py"}).code == 0);
    CHECK_SAYS(space.judge({"submit", "sum", "lucky.py"}), 1, "--case g/000 --seed ");
}

TEST_CASE("a stored file is replaced only on purpose, and the reference never") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"reference": "plain.py"})");
    space.write("solutions/sum/plain.py", with_padding(50));
    const fs::path stored = space.write("solutions/sum/a.py", with_padding(5));
    space.write("a.py", with_padding(3));
    CHECK_SAYS(space.judge({"submit", "sum", "a.py"}), 2, "give --name a");
    CHECK(read(stored) == with_padding(5));
    CHECK_SAYS(space.judge({"submit", "sum", "a.py", "--name", "a"}), 0,
               "the record, 2 bytes shorter than the file that it replaced");
    CHECK(read(stored) == with_padding(3));
    space.write("a.py", with_padding(9));
    CHECK_SAYS(space.judge({"submit", "sum", "a.py", "--name", "a.py"}), 2, "no shorter");
    const Finished longer = space.judge({"submit", "sum", "a.py", "--replace"});
    CHECK_SAYS(longer, 0, "rank 1 of 2");
    CHECK_SAYS(longer, 0, "6 bytes behind the record of the file that it replaced");
    CHECK(read(stored) == with_padding(9));
    CHECK_SAYS(space.judge({"submit", "sum", "a.py", "--name", "plain", "--replace"}), 2,
               "is the reference");
    CHECK(read(space / "solutions/sum/plain.py") == with_padding(50));
}

TEST_CASE("submit refuses weaker judging, and names that lead elsewhere") {
    const Space space;
    space.write("a.py", sum_in_python);
    for (const char* option : {"--case=fixed/a", "--time-limit=99", "--memory-limit=9999",
                               "--ignore-exit", "--tolerance=9"}) {
        CHECK_SAYS(space.judge({"submit", "sum", "a.py", option}), 2, "submit does not take");
    }
    for (const char* name : {"../x", "/tmp/x", "wrong_answer/x", ".x", "x.cpp", "x./../y"}) {
        CHECK_SAYS(space.judge({"submit", "sum", "a.py", "--name", name}), 2,
                   "cannot name a solution");
    }
    CHECK(list_folder(space / "solutions/sum").empty());
}

TEST_CASE("submissions at once lose nothing") {
    const Space space;
    std::deque<Process> judges;
    for (std::size_t i = 0; i < 6; ++i) {
        const std::string file = space.write(std::to_string(i) + ".py", with_padding(i));
        judges.emplace_back(space.command({"submit", "sum", file, "--name", "shared"}),
                            space.call());
        judges.emplace_back(space.command({"submit", "sum", file}), space.call());
    }
    for (Process& judge : judges) judge.wait();
    CHECK(read(space / "solutions/sum/shared.py") == with_padding(0));
    CHECK(list_folder(space / "solutions/sum").size() == 7);
}

TEST_CASE("the board ranks within a language, and follows the cases") {
    const Space space;
    space.write("solutions/sum/c.c", sum_in_c);
    space.write("solutions/sum/long.py", with_padding(9));
    space.write("solutions/sum/tie.py", with_padding(1));
    space.write("solutions/sum/tie2.py", sum_in_python + "\n");
    space.write("solutions/sum/lucky.py", "print(3+39*(input()>'2'))");
    space.write("solutions/sum/wrong_answer/w.py", "");
    // In the shared cache, another test could refresh the times of the same programs.
    const Strings board = {"board", "--cache-dir", "cache"};
    const Judged first = space.report(board);
    CHECK(places(first) == Strings{"c.c 1", "lucky.py 1", "tie.py 2", "tie2.py 2", "long.py 4"});
    CHECK_MESSAGE(space.report(board).json->dump() == first.json->dump(),
                  "the times are the cached ones");

    space.write("cases/sum/fixed/c.in", "2 2");
    space.write("cases/sum/fixed/c.ans", "4");
    const Judged second = space.report(board);
    CHECK(places(second) == Strings{"c.c 1", "tie.py 1", "tie2.py 1", "long.py 3"});
    CHECK_SAYS(second, 1, "solutions/sum/lucky.py  WA  fixed/c");
}

TEST_CASE("the board follows the flags that the checker is built with") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"checker": "check.c"})");
    space.write("cases/sum/check.c", "main() { return RULING; }");
    space.write("solutions/sum/a.py", sum_in_python);
    const auto board_with = [&](const std::string& flag) {
        space.write("languages.json", R"({"languages": {"c": {"compile": ["{gcc}", "-w", ")" +
                                          flag + R"(", "-o", "program", "{sources}"]}}})");
        return space.report({"board", "sum"});
    };
    CHECK(places(board_with("-DRULING=42")) == Strings{"a.py 1"});
    const Judged rejected = board_with("-DRULING=43");
    CHECK(places(rejected).empty());
    CHECK_SAYS(rejected, 1, "solutions/sum/a.py  WA");
}

TEST_CASE("an empty board advises a command that works") {
    const Space space;
    space.write("a.c", sum_in_c);
    for (const std::string folder : {"pairs", "package/data/secret"}) {
        space.write(folder + "/1.in", "1 2\n");
        space.write(folder + "/1.ans", "3\n");
    }
    space.write("package/problem.yaml",
                "problem_format_version: 2023-07-draft\nlimits: {time_limit: 9}\n");
    for (const char* problem : {"pairs", "package", "sum"}) {
        const Finished board = space.judge({"board", problem});
        CHECK_SAYS(board, 2, "with: judge ");
        Strings advice = split_words(board.err.substr(board.err.find("with: judge ") + 12));
        for (std::string& word : advice) word = word.starts_with("FILE") ? "a.c" : word;
        CHECK_SAYS(space.judge(advice), 0, "AC");
    }
    CHECK(has(read(space / "ranking.html"), R"("rank":1)"));
}

TEST_CASE("a name stays text in the board's Markdown") {
    const Space space;
    space.write("solutions/sum/a|<b>*[x](y).py", sum_in_python);
    CHECK_SAYS(space.judge({"board", "--markdown"}), 0,
               R"(| 1 | a\|&lt;b&gt;\*\[x\](y).py | 36 | 36 |)");
}

}  // namespace judge::test
