// Test files as contest sites and editors leave them, loose or zipped.
#include "support/files.hpp"
#include "tests/support/space.hpp"
#include "tests/support/test_files.hpp"

namespace judge::test {
namespace {

std::string cph_problem(const std::string& source, const std::string& sum) {
    return R"({"name": "Sum", "timeLimit": 1500, "memoryLimit": 64, "interactive": false, "srcPath": )" +
           json_string(source) + R"(, "tests": [{"id": 7, "input": "1 2\r\n", "output": ")" + sum +
           "\"}]}";
}

}  // namespace

TEST_CASE("test files are judged with no flag: in a folder, beside the file, and zipped") {
    const Space space;
    add_pair(space, "abc/in1.txt", "abc/ans1.txt");
    add_pair(space, "abc/in2.txt", "abc/ans2.txt", "4");
    write_zip(space / "zipped/download.zip",
              {"1.in", "1 2", "1.out", "3", "2.in", "1 2", "2.out", "4"});
    space.write("abc/mine.c", sum_in_c);
    space.write("zipped/mine.c", sum_in_c);
    const auto before = list_files_below(space.path());

    CHECK_SAYS(space.judge({"run", "abc", "abc/mine.c"}), 1, " 1/2 ");
    CHECK_SAYS(space.judge({"run", "abc/mine.c"}), 1, "again: judge run abc/mine.c --case 2\n");
    CHECK_SAYS(space.judge({"case", "abc/mine.c", "2", "--answer"}), 0, "4");
    CHECK_SAYS(space.judge({"run", "zipped/download.zip", "abc/mine.c"}), 1, " 1/2 ");
    CHECK_SAYS(space.judge({"run", "zipped/mine.c"}), 1, " 1/2 ");
    CHECK_SAYS(space.judge({"run", "abc/mine.c", "sum"}), 2, "mine.c is a file, not a problem");
    CHECK(list_files_below(space.path()) == before);
}

TEST_CASE("cph's file gives a source its tests and its limits") {
    const Space space;
    space.write("abc/a.c", sum_in_c);
    space.write("abc/b.c", sum_in_c);
    space.write("abc/.cph/.a.c_0123.prob", cph_problem(space / "abc/a.c", "3"));
    space.write("abc/.cph/.b.c_4567.prob", cph_problem(space / "abc/b.c", "4"));
    const Judged judged = space.report({"run", "abc/a.c"});
    CHECK_SAYS(judged, 0, "1.5 s");
    CHECK(judged.result()["limits"]["memory_mib"].integer(0, 9999) == 64);
    CHECK_SAYS(space.judge({"run", "abc", "abc/b.c"}), 1, "expected \"4\"");
    CHECK_SAYS(space.judge({"show", "abc/b.c"}), 0, "Its answer:\n    4");

    space.write("abc/.cph/.a.c_89ab.prob", cph_problem("/moved/from/a.c", "5"));
    CHECK_SAYS(space.judge({"run", "abc/a.c"}), 0, "1/1");
    space.write("abc/.cph/.a.c_0123.prob", cph_problem("/moved/again/a.c", "3"));
    CHECK_SAYS(space.judge({"run", "abc/a.c"}), 2,
               ".a.c_0123.prob and abc/.cph/.a.c_89ab.prob could each");
    space.write("abc/.cph/.b.c_4567.prob", cph_problem("", ""));
    CHECK_SAYS(space.judge({"run", "abc/b.c"}), 2, "has no expected output for test 1");
}

TEST_CASE("sources with cases of their own are not judged on one another's") {
    const Space space;
    for (const std::string name : {"a", "b"}) {
        space.write("abc/" + name + ".c", sum_in_c);
        add_pair(space, "abc/" + name + "_input0.txt", "abc/" + name + "_output0.txt");
    }
    space.write("brute.c", sum_in_c);
    CHECK_SAYS(space.judge({"run", "abc", "abc/a.c", "abc/b.c"}), 2, "judge them one at a time");
    CHECK_SAYS(space.judge({"run", "abc", "abc/a.c", "brute.c"}), 0, "2 solutions as expected");
}

TEST_CASE("a zip that is damaged, too large or leads outside is refused, and leaves nothing") {
    const Space space;
    space.write("a.c", sum_in_c);
    const auto judged = [&](const Strings& entries) {
        if (!entries.empty()) write_zip(space / "t.zip", entries);
        return space.judge({"run", "t.zip", "a.c", "--cache-dir", "cache"});
    };
    CHECK_SAYS(judged({"../../../escaped.in", "1"}), 2, "leads outside");
    CHECK_SAYS(judged({space / "escaped.in", "1"}), 2, "leads outside");
    CHECK_SAYS(judged({"1.in", "1 2", "1.in", "2 2"}), 2, "holds 1.in twice");
    CHECK_SAYS(judged({"1.in", std::string(257 << 20, '0')}), 2, "over the limit of 256 MiB");
    CHECK_SAYS(judged({"notes.txt", ""}), 2, "t.zip has no cases");
    CHECK_SAYS(judged({"\xC3\xA9\\1.in", "1 2", "\xC3\xA9\\1.out", "3", "\xC3\xA9\\2.in", "1 1"}),
               2, "note: t.zip/\xC3\xA9/2.in has no answer");
    space.write("t.zip", read(space / "t.zip").substr(0, 70));
    CHECK_SAYS(judged({}), 2, "t.zip cannot be unzipped");
    CHECK(!fs::exists(space / "escaped.in"));
    CHECK(fs::is_empty(space / "cache/tmp"));
}

}  // namespace judge::test
