// A Kattis package's settings, as its authors and their tools write them.
#include "tests/support/package.hpp"
#include "tests/support/reading.hpp"

namespace judge::test {
namespace {

double stated_seconds(const Reading& reading) {
    CHECK_FALSE(reading->derived_limit.has_value());
    return reading->limits.cpu_s;
}

}  // namespace

TEST_CASE("merge keys are expanded in every YAML file") {
    const Package package(new_version +
                          "<<: {limits: {<<: [{time_limit: 7}, {time_limit: 8, memory: 9}], "
                          "memory: 99}}");
    package.write("p/data/secret/test_group.yaml",
                  "<<: {output_validator_args: [float_tolerance, 0.5]}");
    package.write("p/submissions/mixed/wrong.c", "main() { puts(\"0\"); }");
    package.write("p/submissions/submissions.yaml",
                  "accepted: &right {permitted: [AC]}\nmixed: {<<: *right, authors: Me}");
    const Reading reading = read_in(package, "p");
    CHECK(reading->limits.cpu_s == 7);
    CHECK(reading->limits.memory_mib == 99);
    CHECK(reading->settings_of(reading->cases.at(1)).comparison.absolute_tolerance == 0.5);
    REQUIRE(reading->submissions.size() == 2);
    CHECK(reading->submissions[1].name == "submissions/mixed/wrong.c");
    CHECK(reading->submissions[1].expectation.is_accepted());
    CHECK_REFUSED(read_in(Package("<<: text"), "p"), "only a map can be merged");
}

TEST_CASE("of a repeated YAML key the last holds, with a warning") {
    const Reading reading =
        read_in(Package("limits: {time_limit: 3}\nlimits: {time_limit: 7}"), "p");
    CHECK(stated_seconds(reading) == 7);
    CHECK_WARNS(reading, "repeats the key \"limits\", so its value on line 1 is ignored");
}

TEST_CASE("DOMjudge's files state the time limit") {
    const Package package("");
    package.write("p/.timelimit", "2.5\r\n");
    CHECK(stated_seconds(read_in(package, "p")) == 2.5);
    package.write("p/domjudge-problem.ini", "name = Sum\n;timelimit = 9\n");
    CHECK(stated_seconds(read_in(package, "p")) == 2.5);
    package.write("p/domjudge-problem.ini", "timelimit = '4' ; seconds\n");
    CHECK_WARNS(read_in(package, "p"), "2.5 s, but the 4 s of domjudge-problem.ini holds");
    package.write("p/problem.yaml", "limits: {time_limit: 6}");
    CHECK(stated_seconds(read_in(package, "p")) == 6);
    fs::remove(package / "p/problem.yaml");
    CHECK(stated_seconds(read_in(package, "p")) == 4);
    package.write("p/.timelimit", "2,5");
    CHECK_REFUSED(read_in(package, "p"), "p/.timelimit must give the time limit as a number");
}

TEST_CASE("BAPCtools' own keys and templates get a warning") {
    for (const std::string& version : {std::string(), new_version}) {
        const Package package(version +
                              "verified: Me\ncomment:\nvalidation: default\n"
                              "limits: {generator_time: 9, time_limit: 5}");
        package.write("p/input_validators/check.template/check.c", "main() { return 43; }");
        const Reading reading = read_in(package, "p");
        for (const char* note : {"the key \"limits.generator_time\"",
                                 "check.template is passed over: it is a template"}) {
            CHECK_WARNS(reading, note);
        }
    }
}

TEST_CASE("a glob that matches no submission gets a warning") {
    const Package package(new_version + "limits: {time_limit: 5}");
    package.write("p/submissions/submissions.yaml",
                  "accepted/sun.*: {permitted: [WA]}\naccepted/{a,sum}.c: {authors: Me}");
    const Reading reading = read_in(package, "p");
    CHECK_WARNS(reading, "has a rule for \"accepted/sun.*\" that matches no submission");
    CHECK_FALSE(has(reading.warnings(), "{a,sum}"));
    package.write("p/problem.yaml", "limits: {time_limit: 5}");
    CHECK_WARNS(read_in(package, "p"), "submissions.yaml is passed over");
}

TEST_CASE("in a draft, cases and groups with no score share what is left") {
    const Package package("problem_format_version: 2023-07-draft\ntype: scoring");
    for (const char* name : {"secret/a/1", "secret/b/1", "secret/b/x/1", "secret/c/1"})
        package.add_case(name, "", "");
    package.write("p/data/secret/a/test_group.yaml", "scoring: {score: 40}");
    package.write("p/data/secret/b/test_group.yaml",
                  "scoring: {aggregation: sum, require-pass: secret/a}");
    const Reading reading = read_in(package, "p");
    std::string worths;
    for (const Case& test : reading->cases) {
        const Grading& grading = *reading->groups[test.group].grading;
        worths += fmt::format("{:g}{} ", grading.accept_score, grading.needs.empty() ? "" : "*");
    }
    CHECK(worths == "0 20 40 10* 10 20 ");
}

TEST_CASE("a language's included files are laid over the default ones") {
    const Package package(new_version);
    package.write("p/include/default/table.txt", "");
    package.write("p/include/c/extra.h", "");
    const Reading reading = read_in(package, "p");
    const auto folders = [&](const char* language) {
        return converted(reading->included.at(language),
                         [](const fs::path& path) { return path.filename().native(); });
    };
    CHECK(folders("c") == Strings{"default", "c"});
    CHECK(folders("cpp") == Strings{"default"});
}

TEST_CASE("DOMjudge's mark gives the verdicts in a folder with no rule, with no scores too") {
    const Package package("");
    package.write("p/submissions/mixed/a.c", "// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT");
    CHECK(read_in(package, "p")->submissions.at(1).expectation.verdicts ==
          Verdicts{Verdict::AC, Verdict::TLE});
}

TEST_CASE("a key that could bear on judging is followed or named") {
    const std::vector<std::array<std::string, 4>> rows = {
        {"", "problem.yaml", "limits: {compilation_time: 5}", "limits.compilation_time"},
        {"", "problem.yaml", "limits: {time_limit: 1, time_safety_margin: 4}",
         "limits.time_safety_margin"},
        {"", "problem.yaml", "limits: {validation_passes: 3}", "limits.validation_passes"},
        {"", "problem.yaml", "limits: {time_limit: 1, time_multiplier: 3}",
         "limits.time_multiplier"},
        {"", "problem.yaml", "limits: {time_multipliers: {time_limit_to_tle: 3}}",
         "limits.time_multipliers.time_limit_to_tle"},
        {"", "problem.yaml", "limits: {time_multipliers: 3}", "limits.time_multipliers"},
        {"", "problem.yaml", "libraries: gmp", "libraries"},
        {"", "problem.yaml", "grading: {objective: min}", "grading.objective"},
        {"", "problem.yaml", new_version + "allow_file_writing: false", "allow_file_writing"},
        {"", "domjudge-problem.ini", "special_compare = float", "special_compare"},
        {"", "data/testdata.yaml", "grader_flags: ignore_sample", "grader_flags: ignore_sample"},
        {"", "data/testdata.yaml", "grading: custom", "grading"},
        {"type: scoring", "data/secret/testdata.yaml", "grader_flags: ignore_sample",
         "grader_flags: ignore_sample"},
        {"type: scoring", "data/secret/2.yaml", "accept_score: 5", "accept_score"},
        {"type: scoring", "data/secret/testdata.yaml", "scoring: {weight: 5}", "scoring.weight"},
        {new_version, "submissions/submissions.yaml", "accepted: {secret: {permited: [AC]}}",
         "accepted.secret.permited"}};
    for (const auto& [yaml, file, text, key] : rows) {
        const Package package(yaml);
        package.write("p/" + file, text);
        const std::string warning =
            fmt::format("{} has the key \"{}\", which is ignored", file, key);
        CHECK_WARNS(read_in(package, "p"), warning);
    }
    const Package plain("author: Me\nverified: You\nlimits: {time_multiplier: 3}");
    plain.write("p/domjudge-problem.ini", "; Sum\n\nname = Sum\ncolor = '#fff'\n");
    plain.write("p/data/testdata.yaml",
                "on_reject: continue\ngrading: default\ngrader_flags: first_error");
    CHECK(read_in(plain, "p").warnings().empty());
}

TEST_CASE("a time multiplier holds under either version's name") {
    for (const std::string& version : {std::string(), new_version}) {
        for (const char* limits : {"limits: {time_multiplier: 20}",
                                   "limits: {time_multipliers: {ac_to_time_limit: 20}}"})
            CHECK(read_in(Package(version + limits), "p")->derived_limit.value().multiplier == 20);
    }
}

TEST_CASE("a limit that is more than the judge can give is lowered, with a warning") {
    const Reading reading = read_in(Package("limits: {output: 20000, validation_time: 9999}"), "p");
    CHECK(reading->limits.output_mib == 1024);
    CHECK(reading->checker_limits.cpu_s == 3600);
    CHECK_WARNS(reading, "sets \"limits.output\" higher than this judge can, so 1024 holds");
}

}  // namespace judge::test
