// run --reuse, and shards by problem and by solution.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

/// For each result, a letter for each case: r if it was reused, and j if it was judged.
std::string reuse_of(const Judged& judged) {
    Strings words;
    for (const JsonValue& result : judged.json.value()["results"].items()) {
        std::string& word = words.emplace_back();
        for (const JsonValue& test : result["cases"].items())
            word += test.find("reused") ? 'r' : 'j';
        CHECK(result["reused"].flag() == !contains(word, 'j'));
    }
    return join(words, " ");
}

Strings verdicts_in(const Judged& judged) {
    return converted(judged.json.value()["results"].items(), [](const JsonValue& result) {
        return result["solution"].text() + " " + result["verdict"].text() + " " +
               result["message"].text();
    });
}

/// Three problems, with 3, 1 and 1 solutions.
void add_three_problems(const Space& space) {
    space.write("solutions/sum/a.py", sum_in_python);
    space.write("solutions/sum/b.py", sum_in_python + " ");
    space.write("solutions/sum/wrong_answer/c.py", "print(3)");
    for (const std::string name : {"one", "two"}) {
        fs::copy(space / "cases/sum", space / "cases" / name, fs::copy_options::recursive);
        space.write("solutions/" + name + "/a.py", name == "one" ? sum_in_python : "print(0)");
    }
}

}  // namespace

TEST_CASE("--reuse judges only what has changed") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"format": 1, "limits": {"time_s": 1}})");
    space.write("solutions/sum/right.py", sum_in_python);
    space.write("solutions/sum/time_limit_exceeded/sleep.py", "import time; time.sleep(99)");
    space.write("solutions/sum/wrong_answer/three.py", "print(3)");
    const auto again = [&](Strings options = {}) {
        options.insert(options.begin(), {"run", "sum", "--reuse", "--cache-dir", ".cache"});
        const Judged judged = space.report(options);
        INFO(judged);
        CHECK(judged.code == 0);
        return reuse_of(judged);
    };
    const Judged first = space.report({"run", "sum", "--cache-dir", ".cache"});
    const Judged second = space.report({"run", "sum", "--reuse", "--cache-dir", ".cache"});
    CHECK(reuse_of(first) == "jj j jj");
    CHECK(reuse_of(second) == "rr r rr");
    CHECK(verdicts_in(second) == verdicts_in(first));
    CHECK_SAYS(second, 0, "as expected  reused");

    space.write("cases/sum/fixed/ab.in", "2 1\n");
    space.write("cases/sum/fixed/ab.ans", "3\n");
    CHECK(again() == "rjr r rjr");
    space.write("cases/sum/fixed/b.in", "21 21\n");
    CHECK(again() == "rrj r rrj");
    space.write("solutions/sum/right.py", sum_in_python + "\n");
    CHECK(again() == "jjj r rrr");
    CHECK(again({"--memory-limit", "500"}) == "jjj j jjj");
    CHECK(again({"--compare", "exact"}) == "jjj j jjj");
    CHECK(again() == "rrr r rrr");
}

TEST_CASE("--reuse runs an unexpected failure again, and follows the checker") {
    const Space space;
    space.write("three.py", "print(3)");
    space.write("check.py", "exit(42)");
    const Strings call = {"run", "sum", "three.py", "--reuse", "--cache-dir", ".cache"};
    space.report(call);
    const Judged failed = space.report(call);
    CHECK(reuse_of(failed) == "rj");
    CHECK_SAYS(failed, 1, "20 22");

    Strings checked = call;
    append(checked, {"--checker", "check.py"});
    CHECK_VERDICT(space.report(checked), "AC");
    space.write("check.py", "exit(43)");
    CHECK_VERDICT(space.report(checked), "WA");
}

TEST_CASE("--reuse follows what decides how a checker is run and read") {
    const Package package(new_version + "limits:\n  time_limit: 5\n");
    package.write("p/output_validator/check.py",
                  "import sys\nx = b'x' * (100 << 20)\n"
                  "if '20' in open(sys.argv[1]).read():\n"
                  "    open(sys.argv[3] + '/score_multiplier.txt', 'w').write('0.25')\nexit(42)");
    const Strings call = {"run", "p", "--reuse", "--cache-dir", ".cache"};
    CHECK_VERDICT(package.report(call), "AC");
    package.write("p/problem.yaml",
                  new_version + "limits:\n  time_limit: 5\n  validation_memory: 50\n");
    CHECK_VERDICT(package.report(call), "JE");
    package.write("p/problem.yaml", new_version + "type: scoring\nlimits:\n  time_limit: 5\n");
    CHECK(package.report(call).result()["score"].number(0, 100) == 25);
}

TEST_CASE("--reuse keeps no failure of a solution that was not as expected") {
    const Package package(new_version + "limits:\n  time_limit: 5\n");
    package.write("p/submissions/wrong_answer/w.py", "print(0)");
    package.write("p/submissions/submissions.yaml",
                  "wrong_answer/w.py:\n  sample:\n    permitted: [AC]\n");
    const Strings call = {"run", "p", "--reuse", "--cache-dir", ".cache"};
    package.report(call);
    CHECK(reuse_of(package.report(call)) == "rr j");
}

TEST_CASE("a reused score is the same") {
    const Space space;
    REQUIRE(space.judge({"new", "big", "--kind", "scored", "--language", "python"}).code == 0);
    const Judged first = space.report({"run", "big"});
    const Judged second = space.report({"run", "big", "--reuse"});
    CHECK(!contains(reuse_of(second), 'j'));
    for (const std::size_t index : {0, 1})
        CHECK(second.result(index)["groups"].dump() == first.result(index)["groups"].dump());
}

TEST_CASE("shards by problem or solution prepare only their part, and merge into the whole run") {
    const Space space;
    add_three_problems(space);
    const Judged whole = space.report({"run"});
    const std::map<std::string, Strings> problems_by_shard = {
        {"problem", {"", "one", "sum", "two"}}, {"solution", {"one", "sum", "sum", "sum two"}}};
    for (const auto& [by, wanted] : problems_by_shard) {
        Strings merging = {"merge"};
        for (const std::size_t index : {3, 1, 4, 2}) {
            const Judged shard =
                space.report({"run", "--shard", fmt::format("{}/4", index), "--shard-by", by});
            const auto name_in = [](const JsonValue& problem) { return problem["name"].text(); };
            CHECK(join(converted(shard.json.value()["problems"].items(), name_in), " ") ==
                  wanted.at(index - 1));
            CHECK(shard.code == (index == 4 ? 1 : 0));
            merging.push_back(
                space.write(fmt::format("{}-{}.json", by, index), shard.json->dump()));
        }
        const Judged merged = space.report(merging);
        CHECK(merged.code == 1);
        CHECK(verdicts_in(merged) == verdicts_in(whole));
        CHECK(merged.json.value()["problems"].dump() == whole.json.value()["problems"].dump());
    }

    const auto merge_with = [&](const std::string& last) {
        return space.judge({"merge", "problem-1.json", "problem-2.json", "problem-3.json", last});
    };
    CHECK_SAYS(merge_with("solution-4.json"), 2, "different ways");
    space.judge({"run", "--shard", "4/4", "--shard-by", "problem", "--time-limit", "5", "--json",
                 "odd.json"});
    CHECK_SAYS(merge_with("odd.json"), 2, "different solutions or options");
    space.write("solutions/one/a.py", "print(0)");
    space.judge({"run", "--shard", "4/4", "--shard-by", "problem", "--json", "odd.json"});
    CHECK_SAYS(merge_with("odd.json"), 2, "different solutions or options");
    CHECK_SAYS(space.judge({"run", "--shard-by", "problem"}), 2, "--shard");
}

TEST_CASE("a merge of shards that judged nothing does not pass") {
    const Space space;
    space.write("solutions/sum/a.lua", "print(3)");
    Call bare = space.call();
    bare.environment.emplace_back("PATH=/nowhere");
    CHECK_SAYS(
        run(space.command({"run", "--shard", "1/1", "--shard-by", "problem", "--json", "1.json"}),
            bare),
        0, "skipped");
    CHECK_SAYS(space.judge({"merge", "1.json"}), 2, "nothing was judged");
}

}  // namespace judge::test
