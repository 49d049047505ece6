// Settings that are easy to get wrong, and the example that a problem names.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

void add_package(const Space& space, const std::string& problem_yaml) {
    space.write("package/problem.yaml", problem_yaml);
    space.write("package/data/secret/1.in", "1 2\n");
    space.write("package/data/secret/1.ans", "3\n");
}

Strings case_ids(const Judged& judged) {
    return converted(judged.result()["cases"].items(),
                     [](const JsonValue& test) { return test["id"].text(); });
}

}  // namespace

TEST_CASE("a null is refused wherever a setting needs a value") {
    const Space space;
    space.write(
        "cases/sum/problem.json",
        R"({"limits": {"time_s": null}, "tolerance": null, "title": null, "generated": null})");
    const Finished listed = space.judge({"list"});
    for (const char* key : {"limits.time_s", "tolerance", "title", "generated"}) {
        CHECK_SAYS(listed, 2, fmt::format("\"{}\" must be", key));
    }
    CHECK_SAYS(listed, 2, "replace the null");

    add_package(space, "limits:\n  memory:\n");
    CHECK_SAYS(space.judge({"list", "package"}), 2, R"(has no value for "memory")");
    add_package(space, "source:\nlimits:\n");
    CHECK_SAYS(space.judge({"list", "package"}), 0, "1 case");

    space.write("languages.json", R"({"languages": {"own": {"run": ["x"], "compile": null}}})");
    CHECK_SAYS(space.judge({"list", "package"}), 2, R"("languages.own.compile" must be)");
}

TEST_CASE("a null takes away a key that a language inherits") {
    const Space space;
    space.write("languages.json", R"({"languages": {"uncompiled": {
        "like": "c", "extensions": [".u"], "compile": null, "keep": [], "run": ["/bin/echo", "3"]}}})");
    CHECK_VERDICT(space.try_sum("a.u", "not C", {"--case", "fixed/a"}), "AC");
}

TEST_CASE("every header shows the tolerance, and a huge one gets a warning") {
    const Space space;
    const std::string warning =
        "a tolerance of 1e6 accepts numbers that are far from the answer; did you mean 1e-6?";
    const std::string right = space.write("solutions/sum/right.c", sum_in_c);
    const Judged small = space.report({"run", "sum", "--tolerance", "1e-6"});
    CHECK_SAYS(small, 0, "  tolerance 1e-6\n");
    CHECK_FALSE(has(small.all(), "warning"));
    CHECK_FALSE(has(space.judge({"run", "sum"}).all(), "tolerance"));
    CHECK_SAYS(space.judge({"run", "sum", "--tolerance", "1e6"}), 0, "warning: " + warning);

    space.write("cases/sum/problem.json", R"({"tolerance": 1e6})");
    space.write("gen.c", R"(main() { puts("5 6"); })");
    for (const Strings& call :
         std::vector<Strings>{{"run", "--shard", "1/1", "--json", "1.json"},
                              {"merge", "1.json"},
                              {"submit", "sum", right},
                              {"show", "sum"},
                              {"check", "sum", "cases/sum/fixed/a.in", "cases/sum/fixed/b.ans"},
                              {"bench", "sum", "--for", "0.01"},
                              {"stress", "sum", right, "--generator", "gen.c", "--reference", right,
                               "--for", "0.01"}}) {
        CHECK_SAYS(space.judge(call), 0, "  tolerance 1e6\n  warning: " + warning);
    }
    CHECK_SAYS(space.judge({"board"}), 0, "warning: sum: " + warning);

    add_package(space, "validator_flags: float_absolute_tolerance 1e6\n");
    CHECK_SAYS(space.judge({"run", "package", right, "--time-limit", "9"}), 0,
               "absolute tolerance 1e6\n  warning: " + warning);
}

TEST_CASE(
    "the example is judged first, in a run and in its shards, and keeps its place in reports") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"example": "fixed/b"})");
    space.write("solutions/sum/a.c", R"(main() { puts("42"); })");
    const Judged passes_it = space.report({"run"});
    CHECK_SAYS(passes_it, 1, "1/2");
    CHECK(case_ids(passes_it) == Strings{"fixed/a", "fixed/b"});

    space.write("solutions/sum/a.c", "main() {}");
    CHECK(case_ids(space.report({"run"})) == Strings{"fixed/b"});
    space.judge({"run", "--shard", "1/2", "--json", "1.json"});
    space.judge({"run", "--shard", "2/2", "--json", "2.json"});
    CHECK(case_ids(space.report({"merge", "1.json", "2.json"})) == Strings{"fixed/b"});
}

TEST_CASE("each shipped problem, and that of new, starts with its example") {
    const Space space;
    space.write("silent.c", "main() {}");
    const auto first_case = [&](const std::string& problem, const fs::path& root) {
        return case_ids(
            space.report({"run", problem, "silent.c", "--case", "fixed", "--root", root}));
    };
    CHECK(first_case("rooks", source_root()) == Strings{"fixed/published-2"});
    CHECK(first_case("dots-and-boxes", source_root()) == Strings{"fixed/example"});
    CHECK(first_case("logic-dots", source_root()) == Strings{"fixed/example"});
    REQUIRE(space.judge({"new", "largest"}).code == 0);
    space.write("cases/largest/fixed/big.in", "1\n7\n");
    space.write("cases/largest/fixed/big.ans", "7\n");
    CHECK(first_case("largest", space.path()) == Strings{"fixed/example"});
}

}  // namespace judge::test
