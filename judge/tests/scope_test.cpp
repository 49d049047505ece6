// A bad submission costs that submission, and a bad problem that problem.
#include <pugixml.hpp>

#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// The problems `sum` and `other`, each with a right solution.
struct TwoProblems : Space {
    TwoProblems() {
        write("solutions/sum/right.c", sum_in_c);
        for (const char* part : {"cases", "solutions"}) {
            fs::copy(path() / part / "sum", path() / part / "other", fs::copy_options::recursive);
        }
    }

    std::size_t ranked() const { return report({"board"}).json.value()["entries"].items().size(); }
};

}  // namespace

TEST_CASE_FIXTURE(TwoProblems, "a stray file among the solutions gets a warning, and no more") {
    for (const std::string stray : {"Makefile", "wrong_answer/notes.xyz"}) {
        write("solutions/other/" + stray, "all:");
        CHECK_SAYS(judge({"board"}), 0, "warning: solutions/other/" + stray + " is passed over");
        CHECK_SAYS(judge({"run"}), 0, "solutions/other/" + stray + " is passed over");
        CHECK(ranked() == 2);
    }
    write("solutions/other/build/right.o", "");
    CHECK_SAYS(judge({"board"}), 0, "warning: solutions/other/build is passed over");
}

TEST_CASE("a broken problem is named even if no other has a solution") {
    const Space space;
    space.write("cases/other/problem.json", "[]");
    for (const char* command : {"run", "board", "list"}) {
        CHECK_SAYS(space.judge({command}), 2, "cases/other/problem.json must be an object");
    }
}

TEST_CASE_FIXTURE(TwoProblems, "a stored solution that cannot be read costs only itself") {
    std::string cause;
    SUBCASE("too large") {
        write("solutions/other/bad.c", std::string(5'000'000, ' '));
        cause = "over the limit of 4 MiB";
    }
    SUBCASE("a link to nowhere") {
        fs::create_symlink("gone.c", path() / "solutions/other/bad.c");
        cause = "cannot read solutions/other/bad.c";
    }
    SUBCASE("a function with no form") {
        write("solutions/other/bad.fn.py", "");
        cause = "has no function form";
    }
    SUBCASE("in a misnamed folder") {
        write("solutions/other/wrong/bad.c", "");
        cause = "is a folder that is not named after a verdict";
    }
    const Finished finished = judge({"run"});
    CHECK_SAYS(finished, 2, cause);
    CHECK_SAYS(finished, 2, "2 solutions as expected, 1 refused");
    CHECK_SAYS(judge({"board"}), 2, cause);
    CHECK(ranked() == 2);
    write("mine.py", sum_in_python);
    CHECK_SAYS(judge({"submit", "other", "mine.py"}), 0, "rank 1 of 1");
}

TEST_CASE_FIXTURE(TwoProblems, "of several files that are named, the good ones are judged") {
    write("a.c", sum_in_c);
    const Judged judged = report({"run", "sum", "gone.c", "a.c"});
    CHECK_SAYS(judged, 2, "refused: cannot read gone.c");
    CHECK_FALSE(judged.result(0)["as_expected"].flag());
    CHECK(judged.verdict(1) == "AC");
}

TEST_CASE_FIXTURE(TwoProblems, "a broken problem costs only itself, and is in every report") {
    std::string file;
    SUBCASE("its settings") {
        write(file = "cases/other/problem.json", "{\n\"title\": }");
    }
    SUBCASE("an invalid case") {
        write("cases/other/validator.c", "main() { return getchar() == '1' ? 42 : 43; }");
        file = "cases/other/fixed/b.in";
    }
    CHECK_SAYS(judge({"board"}), 2, file);
    CHECK(ranked() == 1);

    const Judged judged = report({"run", "--junit", "report.xml"});
    CHECK_SAYS(judged, 2, "1 solution as expected, 1 problem refused");
    CHECK(judged.verdict() == "AC");
    const JsonValue refused = judged.json.value()["refused_problems"].items().at(0);
    CHECK(refused["name"].text() == "other");
    CHECK(refused["errors"].items().at(0)["file"].text() == file);
    pugi::xml_document xml;
    REQUIRE(xml.load_file((path() / "report.xml").c_str()));
    CHECK(xml.select_node("/testsuites[@errors='1']/testsuite[@name='other']/testcase/error"));

    for (const std::string k : {"1", "2"})
        judge({"run", "--shard", k + "/2", "--json", k + ".json"});
    CHECK_SAYS(judge({"merge", "1.json", "2.json"}), 2, file);
}

TEST_CASE("every invalid case is named at once") {
    const Space space;
    space.write("cases/sum/validator.c", "main() { return 43; }");
    const Judged judged = space.try_sum("a.c", sum_in_c);
    CHECK_SAYS(judged, 2, "a.in is not a valid input");
    CHECK_SAYS(judged, 2, "b.in is not a valid input");
}

}  // namespace judge::test
