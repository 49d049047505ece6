// A Kattis package's settings, as its authors and their tools write them.
#include "tests/support/package.hpp"

namespace judge::test {

TEST_CASE("merge keys are expanded in every YAML file") {
    const Package package(new_version +
                          "<<: {limits: {<<: [{time_limit: 7}, {time_limit: 8, memory: 9}], "
                          "memory: 99}}");
    package.add_case("secret/2", "20 22\n", "42.1\n");
    package.write("p/data/secret/test_group.yaml",
                  "<<: {output_validator_args: [float_tolerance, 0.5]}");
    package.write("p/submissions/mixed/wrong.c", "main() { puts(\"0\"); }");
    package.write("p/submissions/submissions.yaml",
                  "accepted: &right {permitted: [AC]}\nmixed: {<<: *right, authors: Me}");
    const Judged judged = package.report({"run", "p"});
    CHECK_SAYS(judged, 1, "1 of 2 solutions not as expected");
    CHECK(judged.verdict(0) == "AC");
    CHECK(judged.result()["limits"]["time_s"].number(0, 99) == 7);
    CHECK(judged.result()["limits"]["memory_mib"].integer(0, 99) == 99);
    CHECK_SAYS(Package("<<: text").judge({"run", "p"}), 2, "only a map can be merged");
}

TEST_CASE("of a repeated YAML key the last holds, with a warning") {
    const Finished finished =
        Package("limits: {time_limit: 3}\nlimits: {time_limit: 7}").judge({"run", "p"});
    CHECK_SAYS(finished, 0, "seed 1  7 s");
    CHECK_SAYS(finished, 0, "repeats the key \"limits\", so its value on line 1 is ignored");
}

TEST_CASE("DOMjudge's files state the time limit") {
    const Package package("");
    package.write("p/.timelimit", "2.5\r\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  2.5 s");
    package.write("p/domjudge-problem.ini", "name = Sum\n;timelimit = 9\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  2.5 s");
    package.write("p/domjudge-problem.ini", "timelimit = '4' ; seconds\n");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "2.5 s, but the 4 s of domjudge-problem.ini holds");
    package.write("p/problem.yaml", "limits: {time_limit: 6}");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  6 s");
    fs::remove(package / "p/problem.yaml");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "seed 1  4 s");
    package.write("p/.timelimit", "2,5");
    CHECK_SAYS(package.judge({"run", "p"}), 2, "p/.timelimit must give the time limit as a number");
}

TEST_CASE("BAPCtools' own keys and templates get a warning") {
    for (const std::string& version : {std::string(), new_version}) {
        const Package package(version +
                              "verified: Me\ncomment:\nvalidation: default\n"
                              "limits: {generator_time: 9, time_limit: 5}");
        package.write("p/input_validators/check.template/check.c", "main() { return 43; }");
        const Finished finished = package.judge({"run", "p"});
        for (const char* note : {"own key \"verified\"", "own key \"generator_time\"",
                                 "check.template is passed over: it is a template"}) {
            CHECK_SAYS(finished, 0, note);
        }
    }
}

TEST_CASE("a glob that matches no submission gets a warning") {
    const Package package(new_version + "limits: {time_limit: 5}");
    package.write("p/submissions/submissions.yaml",
                  "accepted/sun.*: {permitted: [WA]}\naccepted/{a,sum}.c: {authors: Me}");
    const Finished finished = package.judge({"run", "p"});
    CHECK_SAYS(finished, 0, "has a rule for \"accepted/sun.*\" that matches no submission");
    CHECK_FALSE(has(finished.out, "{a,sum}"));
    package.write("p/problem.yaml", "limits: {time_limit: 5}");
    CHECK_SAYS(package.judge({"run", "p"}), 0, "submissions.yaml is passed over");
}

}  // namespace judge::test
