// Which test files are found, as contest sites and editors leave them.
#include "support/files.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/test_files.hpp"

namespace judge::test {
namespace {

struct LayoutSample {
    std::string input;  ///< with @ for the case's number
    std::string answer;
    std::string id;
};

const std::vector<LayoutSample> layout_samples = {
    {"@.in", "@.sol", "@"},
    {"subtask1/@.IN", "subtask1/@.OUT", "subtask1/@"},
    {"tests/0@", "tests/0@.a", "tests/0@"},
    {"in@.txt", "ans@.txt", "@"},
    {"mine_input@.txt", "mine_output@.txt", "mine_@"},
    {"input/input0@.txt", "output/output0@.txt", "0@"},
    {"in/sample_@.txt", "out/sample_@.txt", "sample_@.txt"},
    {"in/random_@.in", "out/random_@.out", "random_@"},
    {"in/@.in", "out/@.in", "@.in"},
    {"@.inp", "@.out", "@"},
    {"@.in.txt", "@.out.txt", "@"},
    {"I.@", "O.@", "@"},
    {"task.in.@a", "task.out.@a", "task.@a"},
    {"mine_@.in", "mine_@.ans", "mine_@"},
};

std::string answer_in(const Reading& reading, std::size_t index) {
    return read(std::get<StoredFile>(reading->cases.at(index).answer).path);
}

}  // namespace

TEST_CASE("every layout is found with no flag: in a folder, beside the file, and zipped") {
    for (const LayoutSample& sample : layout_samples) {
        INFO(sample.input);
        const Space space;
        Strings entries = {"__MACOSX/top/._1.in", "", "top/.DS_Store", ""};
        for (const std::string number : {"1", "2"}) {
            const std::string input = replace_all(sample.input, "@", number);
            const std::string answer = replace_all(sample.answer, "@", number);
            add_pair(space, "abc/" + input, "abc/" + answer, number == "1" ? "3" : "4");
            append(entries,
                   {"top/" + input, "1 2\r\n", "top/" + answer, number == "1" ? "3" : "4"});
        }
        write_zip(space / "zipped/download.zip", entries);
        space.write("abc/mine.c", "");
        space.write("zipped/mine.c", "");
        const auto before = list_files_below(space.path());

        for (const Reading& reading :
             {read_in(space, "abc", "abc/mine.c"), read_beside(space, "abc/mine.c"),
              read_in(space, "zipped/download.zip", "abc/mine.c"),
              read_beside(space, "zipped/mine.c")}) {
            // A zip is entered for as long as it holds only a folder.
            const std::string id =
                reading->unzipped ? fs::path(sample.id).filename().native() : sample.id;
            CHECK(reading.case_ids() ==
                  replace_all(id, "@", "1") + " " + replace_all(id, "@", "2"));
            for (const Case& test : reading->cases)
                CHECK(read(std::get<StoredFile>(test.input).path) == "1 2\r\n");
            CHECK(answer_in(reading, 0) == "3");
            CHECK(answer_in(reading, 1) == "4");
        }
        CHECK(list_files_below(space.path()) == before);
    }
}

TEST_CASE("in a folder of several sources, a file's name says which cases are its own") {
    const Space space;
    for (const std::string name :
         {"nvim/a.c", "nvim/b.c", "nvim/c.c", "editor/A.c", "tree/a.c", "tree/b.c"})
        space.write(name, "");
    add_pair(space, "nvim/a_input0.txt", "nvim/a_output0.txt");
    add_pair(space, "nvim/b_input0.txt", "nvim/b_output0.txt", "4");
    CHECK(read_beside(space, "nvim/a.c").case_ids() == "a_0");
    CHECK(read_in(space, "nvim", "nvim/b.c").case_ids() == "b_0");
    CHECK_REFUSED(read_beside(space, "nvim/c.c"), "c.c has no cases beside it, only those of a, b");
    CHECK_REFUSED(read_in(space, "nvim", "nvim/c.c"), "holds cases of a and of b, and none of c.c");

    for (const std::string name :
         {"editor/A_1", "editor/B_1", "editor/7", "tree/tests/a/1", "tree/tests/b/1"})
        add_pair(space, name + ".in", name + ".ans");
    CHECK(read_beside(space, "editor/A.c").case_ids() == "7 A_1");
    CHECK_WARNS(read_beside(space, "editor/A.c"), "also holds cases of b, which are left out");
    CHECK(read_beside(space, "tree/b.c").case_ids() == "tests/b/1");
    // Nothing here says that B is a source, and a folder that is named was always judged whole.
    CHECK(read_in(space, "editor", "editor/A.c").case_ids() == "7 A_1 B_1");
}

TEST_CASE("a case is not left out for a common word, and none is left out in silence") {
    const Space space;
    for (const std::string name : {"abc/sum.c", "abc/test.c", "tree/a.c", "tree/full/gen.c"})
        space.write(name, "");
    for (const std::string name :
         {"abc/sum1", "abc/edge1", "abc/test1", "tree/samples/1", "tree/full/1"})
        add_pair(space, name + ".in", name + ".out");
    space.write("abc/in2.txt", "1 2");
    space.write("abc/9.out", "3");
    const Reading reading = read_beside(space, "abc/sum.c");
    CHECK(reading.case_ids() == "edge1 sum1 test1");
    CHECK_WARNS(reading, "in2.txt is passed over");
    CHECK_WARNS(reading, "9.out has no input file");
    CHECK_WARNS(read_beside(space, "tree/a.c"), "full/ is passed over");
}

TEST_CASE("a source takes no cases from the problems in the folders beside it") {
    const Space space;
    space.write("mine.c", "");
    space.write("A/a.c", "");
    add_pair(space, "A/1.in", "A/1.out");
    CHECK_REFUSED(read_beside(space, "mine.c"), "mine.c has no cases beside it");
    CHECK_REFUSED(read_beside(space, "mine.c"), "A/ is passed over");
    CHECK_REFUSED(read_in(space, "mine.c", "sum"), "mine.c is a file, not a problem");
}

TEST_CASE("where two readings are possible, both are named") {
    const Space space;
    space.write("a.c", "");
    add_pair(space, "abc/in1.txt", "abc/ans1.txt");
    add_pair(space, "abc/I.1", "abc/O.1");
    CHECK_REFUSED(read_in(space, "abc", "a.c"),
                  "two ways, as in1.txt with ans1.txt or as I.1 with O.1");
    add_pair(space, "abc/1.in", "abc/1.ans");
    CHECK_WARNS(read_in(space, "abc", "a.c"),
                "as 1.in with 1.ans or as in1.txt with ans1.txt or as I.1");
    space.write("abc/1.out", "4");
    CHECK_WARNS(read_in(space, "abc", "a.c"), "abc/1.ans and abc/1.out differ");

    write_zip(space / "zips/one.zip", {"1.in", "1 2", "1.out", "3"});
    write_zip(space / "zips/two.zip", {"1.in", "1 2", "1.out", "4"});
    CHECK_REFUSED(read_in(space, "zips", "a.c"), "zips/one.zip and zips/two.zip could each");
    space.write("one.c", "");
    CHECK(answer_in(read_in(space, "zips", "one.c"), 0) == "3");
}

TEST_CASE("cases are in the order of their numbers, and a compiled program is no case") {
    const Space space;
    for (const std::string number : {"10", "2", "1"})
        add_pair(space, "abc/" + number, "abc/" + number + ".a");
    space.write("abc/1000.c", "");
    space.write("abc/1000",
                "\x7f"
                "ELF");
    CHECK(read_beside(space, "abc/1000.c").case_ids() == "1 2 10");
    CHECK(read_beside(space, "abc/1000.c")->missing_answers().empty());
}

}  // namespace judge::test
