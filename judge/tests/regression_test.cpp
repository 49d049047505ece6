// Baselines, JUnit and shards.
#include <map>
#include <pugixml.hpp>

#include "tests/support/space.hpp"

namespace judge::test {
namespace {

struct WithBaseline : Space {
    WithBaseline() {
        write("solutions/sum/right.c", sum_in_c);
        write("solutions/sum/wrong_answer/three.c", "main() { puts(\"3\"); }");
        REQUIRE(judge({"run", "--json", "old.json"}).code == 0);
    }

    /// The changes since the baseline, on which `run --baseline` and `diff` must agree.
    Finished changes(const Strings& options = {}, const Strings& shared_options = {}) const {
        Strings run = {"run", "--baseline", "old.json", "--json", "new.json"};
        Strings diff = {"diff", "old.json", "new.json"};
        append(run, options);
        append(run, shared_options);
        append(diff, shared_options);
        const Finished direct = judge(run);
        Finished compared = judge(diff);
        CHECK(direct.code == compared.code);
        CHECK(has(direct.out, compared.out));
        return compared;
    }
};

/// Every verdict in a report, with its solution and case.
Strings verdicts(const JsonValue& report) {
    Strings all;
    for (const JsonValue& result : report["results"].items()) {
        all.push_back(result["solution"].text() + result["verdict"].text() +
                      result["as_expected"].dump() + result["message"].text());
        for (const JsonValue& test : result["cases"].items())
            all.push_back(test["id"].text() + test["verdict"].text());
    }
    return all;
}

}  // namespace

TEST_CASE_FIXTURE(WithBaseline, "runs with nothing changed all pass") {
    for (int i = 0; i < 10; ++i) CHECK(changes().code == 0);
}

TEST_CASE_FIXTURE(WithBaseline, "a broken solution is named with its case, and later its mending") {
    write("solutions/sum/right.c", replace_all(sum_in_c, "a+b", "a+2"));
    CHECK_SAYS(changes(), 1, "broke  solutions/sum/right.c  was AC, now WA: fixed/b");
    fs::rename(path() / "new.json", path() / "old.json");
    CHECK_SAYS(changes(), 0, "failing");
    write("solutions/sum/right.c", sum_in_c);
    CHECK_SAYS(changes(), 0, "mended");
}

TEST_CASE_FIXTURE(WithBaseline, "a wrong solution that starts to pass is a regression") {
    write("solutions/sum/wrong_answer/three.c", sum_in_c);
    CHECK_SAYS(changes(), 1, "was WA, now AC");
}

TEST_CASE_FIXTURE(WithBaseline, "a solution that vanishes or is skipped is a regression") {
    fs::rename(path() / "solutions/sum/right.c", path() / "solutions/sum/other.c");
    CHECK_SAYS(changes(), 1, "went  solutions/sum/right.c");
    write("solutions/sum/right.c", sum_in_c);
    CHECK_SAYS(changes(), 0, "came  solutions/sum/other.c");
    write("solutions/sum/a.py", sum_in_python);
    write("languages.json", R"({"languages": {"c": {"tools": ["no-such-compiler"]}}})");
    CHECK_SAYS(changes(), 1, "was AC, now skipped");
}

TEST_CASE_FIXTURE(WithBaseline, "a regression with no failed solution still fails in JUnit") {
    fs::remove(path() / "solutions/sum/right.c");
    CHECK(judge({"run", "--baseline", "old.json", "--junit", "a.xml"}).code == 1);
    pugi::xml_document xml;
    REQUIRE(xml.load_file((path() / "a.xml").c_str()));
    CHECK(xml.child("testsuites").attribute("failures").as_int() == 1);
    CHECK(xml.select_node("//testcase[@name='solutions/sum/right.c']/failure[@type='went']"));
}

TEST_CASE_FIXTURE(WithBaseline, "JUnit has only the elements and attributes of Jenkins' schema") {
    const std::map<std::string, Strings> allowed = {
        {"/testsuites", {"name", "time", "tests", "failures", "errors"}},
        {"/testsuites/testsuite", {"name", "time", "tests", "failures", "errors", "skipped"}},
        {"/testsuites/testsuite/testcase", {"name", "time", "classname"}},
        {"/testsuites/testsuite/testcase/failure", {"type", "message"}},
        {"/testsuites/testsuite/testcase/error", {"type", "message"}},
        {"/testsuites/testsuite/testcase/skipped", {"type", "message"}}};
    fs::rename(path() / "solutions/sum/right.c", path() / "solutions/sum/wrong_answer/right.c");
    write("solutions/sum/skipped.py", sum_in_python);
    write("languages.json", R"({"languages": {"python": {"tools": ["no-such-python"]}}})");
    write("cases/broken/problem.json", "[]");
    CHECK(judge({"run", "--baseline", "old.json", "--junit", "a.xml"}).code == 2);
    pugi::xml_document xml;
    REQUIRE(xml.load_file((path() / "a.xml").c_str()));
    for (const auto& [element, names] : allowed) CHECK(xml.select_node(element.c_str()));
    for (const pugi::xpath_node& found : xml.select_nodes("//*")) {
        const std::string element = found.node().path();
        REQUIRE_MESSAGE(allowed.contains(element), element);
        for (const pugi::xml_attribute& attribute : found.node().attributes()) {
            CHECK_MESSAGE(contains(allowed.at(element), attribute.name()), element, " ",
                          std::string(attribute.name()));
        }
    }
}

TEST_CASE_FIXTURE(WithBaseline, "a run never replaces its own baseline") {
    CHECK_SAYS(judge({"run", "--baseline", "old.json", "--json", "./old.json"}), 2,
               "would overwrite");
}

TEST_CASE_FIXTURE(WithBaseline, "a solution is not mended by leaving out the case that it fails") {
    write("solutions/sum/right.c", "main() { puts(\"3\"); }");
    REQUIRE(judge({"run", "--json", "old.json"}).code == 1);
    const Finished partial = changes({"sum", "--case", "fixed/a"});
    CHECK_SAYS(partial, 0, "--case left out 1 case: fixed/b");
    CHECK_FALSE(has(partial.out, "now AC"));
}

TEST_CASE("a named file is compared with its baseline however its path is spelt") {
    const Space space;
    space.write("a.c", sum_in_c);
    REQUIRE(space.judge({"run", "sum", "a.c", "--json", "old.json"}).code == 0);
    space.write("a.c", sum_in_c + "\n");
    CHECK_SAYS(
        space.judge({"run", "sum", space / "a.c", "--baseline", "old.json", "--strict-bytes"}), 1,
        "grew");

    space.write("b.c", sum_in_c);
    const Finished other = space.judge({"run", "sum", "b.c", "--baseline", "old.json"});
    CHECK_SAYS(other, 0, "nothing could be compared");
    CHECK_FALSE(has(other.out, "no regressions"));
    CHECK_SAYS(space.judge({"run", "sum", "a.c", "b.c", "--baseline", "old.json"}), 0,
               "no regressions; 1 solution could not be compared");
}

TEST_CASE_FIXTURE(WithBaseline, "growth fails only with --strict-bytes") {
    write("solutions/sum/right.c", sum_in_c + "\n");
    CHECK_SAYS(changes(), 0, "grew");
    CHECK_SAYS(changes({}, {"--strict-bytes"}), 1, "grew");
}

TEST_CASE_FIXTURE(WithBaseline, "other seeds, limits and cases are named") {
    CHECK_SAYS(changes({"--seed", "2"}), 0, "was 1, now 2");
    CHECK_SAYS(changes({"--time-limit", "5"}), 0, "limits were 10 s");
    write("cases/sum/fixed/a.in", "2 1");
    write("cases/sum/fixed/c.in", "2 2");
    write("cases/sum/fixed/c.ans", "4");
    CHECK_SAYS(changes(), 0, "other data in 1 case: fixed/a");
    CHECK_SAYS(changes(), 0, "1 case: fixed/c");
}

TEST_CASE_FIXTURE(WithBaseline, "a report that cannot be compared is refused") {
    write("newer.json", replace_all(read(path() / "old.json"), "\"format\": 1", "\"format\": 2"));
    CHECK_SAYS(judge({"diff", "old.json", "newer.json"}), 2, "newer.json has format 2");
    CHECK(judge({"board", "--json", "board.json"}).code == 0);
    CHECK_SAYS(judge({"diff", "board.json", "old.json"}), 2, "not the report of a run");
    write("cut.json", read(path() / "old.json").substr(0, 200));
    CHECK_SAYS(judge({"run", "--baseline", "cut.json"}), 2, "cut.json is not valid JSON");
}

TEST_CASE_FIXTURE(WithBaseline,
                  "JUnit, JSON and the terminal tell one story, and hostile text stays text") {
    write("solutions/sum/<a>&\".c",
          R"(main() { write(1, "]]></failure>\33\0\377", 16); sleep(30); })");
    const Judged judged = report({"run", "--junit", "report.xml", "--time-limit", "0.5"});
    CHECK(judged.verdict() == "TLE");
    CHECK_SAYS(judged, 1, "TLE");
    pugi::xml_document xml;
    REQUIRE(xml.load_file((path() / "report.xml").c_str()));
    const pugi::xml_node suite = xml.child("testsuites").child("testsuite");
    CHECK(suite.attribute("tests").as_int() == 3);
    CHECK(suite.attribute("failures").as_int() == 1);
    const pugi::xml_node test = suite.child("testcase");
    CHECK(std::string(test.attribute("name").value()) == "solutions/sum/<a>&\".c");
    CHECK(std::string(test.child("failure").attribute("type").value()) == "TLE");
    CHECK(has(test.child("failure").text().get(), R"(]]></failure>\x1b\x00\xff)"));
}

TEST_CASE_FIXTURE(WithBaseline, "shards merge into the verdicts of one run") {
    for (int i = 0; i < 12; ++i) {
        write("cases/sum/more/" + std::to_string(i) + ".in", std::to_string(i) + " 1");
        write("cases/sum/more/" + std::to_string(i) + ".ans", std::to_string(i + 1));
    }
    write("solutions/sum/late.c", replace_all(sum_in_c, "a+b", "a>4&&a<9?0:a+b"));
    write("solutions/sum/broken.c", "not C");
    write("solutions/sum/wrong_answer/passes.c", sum_in_c);
    const Judged whole = report({"run"});
    SUBCASE("one after another") {
        for (const std::string k : {"1", "2", "3"})
            judge({"run", "--shard", k + "/3", "--json", k + ".json"});
    }
    SUBCASE("through GNU parallel") {
        if (!available("parallel")) return;
        run({"parallel", "--will-cite",
             shell_line({judge_binary()}) + " run --shard {}/3 --json {}.json", ":::", "1", "2",
             "3"},
            call());
    }
    const Judged merged = report({"merge", "3.json", "1.json", "2.json"});
    CHECK(merged.code == 1);
    CHECK(verdicts(merged.json.value()) == verdicts(whole.json.value()));

    CHECK_SAYS(judge({"merge", "1.json", "3.json"}), 2, "shard 2/3 is missing");
    CHECK_SAYS(judge({"merge", "1.json", "2.json", "2.json", "3.json"}), 2, "both shard 2/3");
    CHECK_SAYS(judge({"merge", "1.json", "old.json"}), 2, "not a shard");
    judge({"run", "--shard", "2/3", "--seed", "5", "--json", "2.json"});
    CHECK_SAYS(judge({"merge", "1.json", "2.json", "3.json"}), 2, "seed");
    write("solutions/sum/late.c", sum_in_c);
    judge({"run", "--shard", "2/3", "--json", "2.json"});
    CHECK_SAYS(judge({"merge", "1.json", "2.json", "3.json"}), 2, "late.c was edited");
}

TEST_CASE("shards that built a solution in different ways do not merge") {
    const Space space;
    space.write("a.c", replace_all(sum_in_c, "a+b", "a==SLIP?0:a+b"));
    const auto merged = [&](const std::string& first, const std::string& second) {
        space.judge({"run", "sum", "a.c", "-D", first, "--shard", "1/2", "--json", "1.json"});
        space.judge({"run", "sum", "a.c", "-D", second, "--shard", "2/2", "--json", "2.json"});
        return space.judge({"merge", "1.json", "2.json"});
    };
    CHECK_SAYS(merged("SLIP=1", "SLIP=1"), 1, "WA");
    // In one of these orders, each shard misses the case that its own build fails.
    CHECK_SAYS(merged("SLIP=1", "SLIP=20"), 2, "a.c");
    CHECK_SAYS(merged("SLIP=20", "SLIP=1"), 2, "a.c");
}

}  // namespace judge::test
