// Small files that stand for a great deal: each loads, or is refused at once.
#include "tests/support/package.hpp"
#include "tests/support/reading.hpp"

namespace judge::test {
namespace {

std::string repeated_text(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

const std::string expands_too_far = "is over the limit of 256 MiB with its arguments";

}  // namespace

TEST_CASE("a long answer or argument for very many generated cases is refused") {
    const Space space;
    space.write("generators/sum.c", "");
    const std::string word = '"' + std::string(50'000, '1') + '"';
    for (const std::string& keys :
         {"\"answer\": " + word, R"("answer": "1", "args": [)" + word + "]"}) {
        space.write(
            "cases/sum/problem.json",
            R"({"generated": [{"group": "g", "count": 90000, "sizes": [1, 2], )" + keys + "}]}");
        CHECK_REFUSED(read_in(space, "sum"), expands_too_far);
    }
}

TEST_CASE("tens of thousands of groups load") {
    const Space space;
    space.write("generators/sum.c", "");
    Strings groups;
    for (int i = 0; i < 70'000; ++i) {
        groups.push_back(fmt::format(R"({{"group":"{}","count":1,"sizes":[1,1],"answer":""}})", i));
    }
    space.write("cases/sum/problem.json", "{\"generated\": [" + join(groups, ",") + "]}");
    CHECK(read_in(space, "sum")->cases.size() == 70'002);
}

TEST_CASE("a long constant may not be used thousands of times") {
    const Package package(new_version + "constants: {long: " + std::string(1'000'000, 'x') + "}");
    package.write("p/data/secret/test_group.yaml", "hint: " + repeated_text("a{{long}}", 5'000));
    CHECK_REFUSED(read_in(package, "p"),
                  "test_group.yaml is over the limit of 4 MiB with its constants");
    fs::remove(package / "p/data/secret/test_group.yaml");
    package.write("p/submissions/accepted/a.c", repeated_text("// {{long}}\n", 5'000));
    CHECK_REFUSED(read_in(package, "p"), expands_too_far);
}

TEST_CASE("a package's long arguments for very many groups are refused") {
    const Package package(new_version);
    package.write("p/data/test_group.yaml", "args: [" + std::string(1'000'000, 'x') + "]");
    for (int i = 0; i < 300; ++i)
        fs::create_directory(package / fmt::format("p/data/secret/g{}", i));
    CHECK_REFUSED(read_in(package, "p"), expands_too_far);
}

TEST_CASE("merge keys that multiply, or merge themselves, are refused") {
    std::string bomb = "keywords:\n- &m0 {" + std::string(1'000, 'k') + ": 1}\n";
    for (int i = 1; i < 30; ++i) bomb += fmt::format("- &m{0} {{<<: [*m{1}, *m{1}]}}\n", i, i - 1);
    for (const std::string& yaml : {bomb, std::string("limits: &a {<<: *a}")}) {
        CHECK_REFUSED(read_in(Package(yaml), "p"), "nested too deeply or expands too far");
    }
}

TEST_CASE("globs whose braces multiply are refused") {
    const Package package(new_version);
    const std::string glob = '"' + repeated_text("{a,b}", 40) + '"';
    for (const std::string& rules :
         {glob + ": {}", "accepted: {" + glob + ": {permitted: [AC]}}"}) {
        package.write("p/submissions/submissions.yaml", rules);
        CHECK_REFUSED(read_in(package, "p"), "submissions.yaml has too many globs");
    }
}

}  // namespace judge::test
