// Small files that stand for a great deal: each loads, or is refused at once.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

std::string repeated(const std::string& text, int times) {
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
        CHECK_SAYS(space.judge({"show", "sum"}), 2, expands_too_far);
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
    CHECK_SAYS(space.judge({"list"}), 0, "70,002 cases");
}

TEST_CASE("a long constant may be used, but not thousands of times") {
    const Package package(new_version + "constants: {k: 7, long: " + std::string(1'000'000, 'x') +
                          "}");
    const std::string once = "int a[1][1] = {{0}}, b[] = {{{k}}}; // {{long}}\n";
    CHECK(package.fits("accepted/a.c", once + sum_in_c));
    package.write("p/data/secret/test_group.yaml", "hint: " + repeated("a{{long}}", 5'000));
    CHECK_SAYS(package.judge({"run", "p"}), 2,
               "test_group.yaml is over the limit of 4 MiB with its constants");
    fs::remove(package / "p/data/secret/test_group.yaml");
    package.write("p/submissions/accepted/a.c", repeated(once, 5'000));
    CHECK_SAYS(package.judge({"run", "p"}), 2, expands_too_far);
}

TEST_CASE("a package's long arguments for very many groups are refused") {
    const Package package(new_version);
    package.write("p/data/test_group.yaml", "args: [" + std::string(1'000'000, 'x') + "]");
    for (int i = 0; i < 300; ++i)
        fs::create_directory(package / fmt::format("p/data/secret/g{}", i));
    CHECK_SAYS(package.judge({"run", "p"}), 2, expands_too_far);
}

TEST_CASE("merge keys that multiply, or merge themselves, are refused") {
    std::string bomb = "keywords:\n- &m0 {" + std::string(1'000, 'k') + ": 1}\n";
    for (int i = 1; i < 30; ++i) bomb += fmt::format("- &m{0} {{<<: [*m{1}, *m{1}]}}\n", i, i - 1);
    for (const std::string& yaml : {bomb, std::string("limits: &a {<<: *a}")}) {
        CHECK_SAYS(Package(yaml).judge({"run", "p"}), 2, "nested too deeply or expands too far");
    }
}

TEST_CASE("globs whose braces multiply are refused") {
    const Package package(new_version);
    const std::string glob = '"' + repeated("{a,b}", 40) + '"';
    for (const std::string& rules :
         {glob + ": {}", "accepted: {" + glob + ": {permitted: [AC]}}"}) {
        package.write("p/submissions/submissions.yaml", rules);
        CHECK_SAYS(package.judge({"run", "p"}), 2, "submissions.yaml has too many globs");
    }
}

}  // namespace judge::test
