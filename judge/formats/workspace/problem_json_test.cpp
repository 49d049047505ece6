#include "formats/workspace/problem_json.hpp"

#include "tests/support/reading.hpp"

namespace judge::test {

TEST_CASE("sizes are spread evenly, and reach both ends") {
    for (int index = 0; index < 100; ++index)
        CHECK(spread_size(3, 12, index, 100) == 3 + index / 10);
    CHECK(spread_size(1, 1'000'000, 0, 30) == 1);
    CHECK(spread_size(1, 1'000'000, 29, 30) == 1'000'000);
    CHECK(spread_size(1, 9, 0, 1) == 9);
}

TEST_CASE("a broken problem is refused with the place of the fault") {
    const Space space;
    const std::vector<std::pair<std::string, std::string>> settings = {
        {"{\n\"title\": }", "problem.json is not valid JSON: parse error at line 2"},
        {R"({"limits": {"time": 1}})",
         R"("limits" has the unknown key "time"; did you mean "time_s"?)"},
        {R"({"limits": {"time_s": "1"}})", R"("limits.time_s" must be a number)"},
        {R"({"title": "a", "title": "b"})", "appears twice"},
        {R"({"format": 2})", "upgrade the judge"},
        {R"({"checker": "gone.cpp"})", "cases/sum/gone.cpp, which is not there"},
        {R"({"generated": [{"group": "g", "count": 100001, "sizes": [1, 1]}]})",
         "from 1 to 100000"},
        {R"({"generated": [{"group": "g", "count": 1, "sizes": [1, 1]}]})", "needs a generator"},
        {std::string(100'000, '['), "deeper than the limit of 64"},
        {"[]", "must be an object"}};
    for (const auto& setting : settings) {
        space.write("cases/sum/problem.json", setting.first);
        CHECK_REFUSED(read_in(space, "sum"), setting.second);
    }
}

TEST_CASE("rules that cannot hold are mistakes") {
    const Space space;
    const std::vector<std::pair<std::string, std::string>> mistakes = {
        {R"("input": "argv")", "arguments"},
        {R"("input": "none")", "a.in"},
        {R"("input": "none", "generated": [])", "cannot go with \"generated\""},
        {R"("argument_separator": ",")", "has no arguments to separate"},
        {R"("input": "arguments", "argument_separator": "")", "is empty"},
        {R"("checker_gets_source": true)", "needs a checker"},
        {R"("ignore_exit": "yes")", "ignore_exit"},
        {R"("languages": ["pyhton"])", "python"},
        {R"("languages": [])", "lets no language enter"}};
    for (const auto& mistake : mistakes) {
        space.write("cases/sum/problem.json", "{" + mistake.first + "}");
        CHECK_REFUSED(read_in(space, "sum"), mistake.second);
    }
}

TEST_CASE("every mistake in a workspace's problem is named at once") {
    const Space space;
    space.write("cases/sum/problem.json",
                R"({"titel": "", "exampel": "", "limits": {"time_s": 0}, "checker": "gone.c"})");
    space.write("cases/sum/fixed/c.in", "");
    space.write("cases/sum/fixed/d.ans", "");
    const Reading reading = read_in(space, "sum");
    for (const char* mistake : {"\"titel\"", "\"exampel\"", "\"limits.time_s\"", "gone.c",
                                "c.in has no answer file", "d.ans has no input file"}) {
        CHECK_REFUSED(reading, mistake);
    }
}

}  // namespace judge::test
