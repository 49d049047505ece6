// What is wrong with a Kattis package, or idle in it.
#include "tests/support/package.hpp"
#include "tests/support/reading.hpp"

namespace judge::test {

TEST_CASE("what the judge does not do is named") {
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"validation: custom score", "has scores, but the type is not scoring"},
        {new_version + "type: [pass-fail, scoring]", "is both pass-fail and scoring"},
        {new_version + "type: multi-pass", "needs an output validator"},
        {new_version + "type: submit-answer interactive", "is both submit-answer and interactive"},
        {"problem_format_version: 2099-01", "does not know"},
        {"validation: custom", "needs an output validator"},
        {"validaton: custom", "did you mean \"validation\"?"},
        {"limits: [", "is not valid YAML"}};
    for (const auto& refusal : refusals)
        CHECK_REFUSED(read_in(Package(refusal.first), "p"), refusal.second);

    const Package package("");
    fs::create_symlink(package / "cases/sum/fixed/a.in", package / "p/data/secret/3.in");
    CHECK_REFUSED(read_in(package, "p"), "leads to a place outside");
}

TEST_CASE("what a package holds to no effect is named") {
    const Package package(new_version);
    package.add_case("secret/big case", "1 1\n", "5\n");
    package.add_case("secret/big cases/1", "1 1\n", "5\n");
    package.write("p/data/secret/3.ans", "");
    package.write("p/data/secret/test_group.yaml", "output_validator_arg: [case_sensitive]");
    package.write("p/submissions/accepted/my sum.c", "");
    package.write("p/submissions/accepted/other.c", "");
    package.write("p/submissions/submissions.yaml",
                  "accepted/sum.c: {secrte: {permitted: [AC]}}\naccepted/other.c: {language: cc}");
    const Reading reading = read_in(package, "p");
    for (const char* note : {"data/secret/big case.ans is passed over", "big cases is passed over",
                             "3.ans is passed over", "my sum.c is passed over",
                             "did you mean \"output_validator_args\"?",
                             "submissions.yaml has a rule for \"secrte\" that covers no case"}) {
        CHECK_WARNS(reading, note);
    }
    CHECK(reading->submissions.at(0).skip_reason == "its language, \"cc\", is none of ours");
    fs::remove(package / "p/problem.yaml");
    CHECK_REFUSED(read_in(package, "p"), "has no problem.yaml");
}

TEST_CASE("every mistake in a package is named at once") {
    const Package package("limts: {}\nlimits: {memory: lots}\n");
    package.write("p/data/secret/3.in", "");
    package.write("p/data/secret/testdata.yaml", "\n\na: b: c");
    const Reading reading = read_in(package, "p");
    for (const char* mistake : {"\"limts\"", "\"limits.memory\" must be a number",
                                "3.in has no answer file", "testdata.yaml, line 3"}) {
        CHECK_REFUSED(reading, mistake);
    }
}

}  // namespace judge::test
