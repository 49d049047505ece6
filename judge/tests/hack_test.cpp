#include "support/files.hpp"
#include "tests/support/scored.hpp"
#include "tests/support/test_files.hpp"

namespace judge::test {
namespace {

/// `sum` for numbers up to 1,000, with an accepted solution that is wrong from 100 on.
struct Hackable : Space {
    Hackable() {
        write("cases/sum/problem.json", R"({"reference": "right.c"})");
        write("cases/sum/validator.c",
              "main(a, b) { if (scanf(\"%d %d\", &a, &b) == 2 && a <= 1000) return 42;"
              "write(2, \"too large\", 9); return 43; }");
        write("solutions/sum/right.c", replace_all(sum_in_c, "printf", "if(a==13)return 1;printf"));
        write("solutions/sum/weak.c", replace_all(sum_in_c, "a+b", "a%100+b"));
        write("solutions/sum/wrong_answer/zero.c", "main() { puts(\"0\"); }");
    }

    Finished hack(const std::string& input, const Strings& options = {}) const {
        Strings arguments = {"hack", "sum", write("found.txt", input)};
        append(arguments, options);
        return judge(arguments);
    }

    std::size_t stored_files() const { return list_folder(path() / "cases/sum/regression").size(); }
};

}  // namespace

TEST_CASE("a hack is stored clean with the reference's answer, and names what it breaks") {
    const Hackable space;
    CHECK_SAYS(space.hack("\xEF\xBB\xBF"
                          "100 5\r\n\r\n",
                          {"--name", "hundred"}),
               1, "it breaks 1 accepted solution: weak.c; it catches 1 wrong one");
    CHECK(read(space / "cases/sum/regression/hundred.in") == "100 5\n");
    CHECK(read(space / "cases/sum/regression/hundred.ans") == "105\n");
    CHECK_SAYS(space.judge({"run", "sum"}), 1, "regression/hundred");

    CHECK_SAYS(space.hack("100 5"), 1, "it is the case regression/hundred already");
    CHECK_SAYS(space.hack("200 5", {"--name", "hundred"}), 2, "exists");
    CHECK(space.stored_files() == 2);
}

TEST_CASE("in a scored problem, a found case joins a group that counts") {
    const Hackable space;
    space.write("cases/sum/validator.c",
                "main(int n, char** v) { scanf(\"%d\", &n); return n > atoi(v[1]) ? 43 : 42; }");
    space.write("generators/sum.c", "main() { puts(\"1 1\"); }");
    const auto set_groups = [&](const std::string& groups) {
        space.write("cases/sum/problem.json", R"({"reference": "right.c", "validator_args": ["999"],
            "generated": [{"group": "small", "count": 1, "sizes": [1, 1]},
                          {"group": "large", "count": 1, "sizes": [1, 1]}], "groups": {
            "small": {"points": 60, "validator_args": ["200"]}, )" +
                                                  groups + "}}");
    };
    set_groups(R"("large": {"points": 40, "validator_args": ["500"], "scoring": "sum"})");
    CHECK_SAYS(space.hack("300 1", {"--name", "a"}), 1, "counts for the group large");
    CHECK(read(space / "cases/sum/regression/large/a.ans") == "301\n");
    const Judged judged = space.report({"run", "sum", "solutions/sum/weak.c"});
    CHECK(score_of(judged.result()) == "80/100");
    CHECK(cases_of(judged.result()) == "fixed/a fixed/b small/000 large/000 large/regression-a");
    CHECK_SAYS(space.hack("301 1", {"--name", "a"}), 2, "exists");
    CHECK_SAYS(space.hack("101 1"), 1, "counts for the group small");
    CHECK_SAYS(space.hack("600 1"), 1, "changes no score");

    set_groups(R"("large": {"points": 40, "needs": ["small"]})");
    space.write("gen.c", "main() { puts(\"102 1\"); }");
    CHECK_SAYS(space.judge({"stress", "sum", "solutions/sum/weak.c", "--generator", "gen.c",
                            "--shrink-for", "0", "--save", "b"}),
               1, "--case large/regression-b");

    set_groups(R"("large": {"points": 30}, "regression": {"points": 10})");
    CHECK_SAYS(space.hack("103 1", {"--name", "c"}), 1, "regression/c.in\n");
}

TEST_CASE("a hack that breaks nothing is stored all the same, also from standard input") {
    const Hackable space;
    Call call = space.call();
    call.input = "7 8\n";
    CHECK_SAYS(run(space.command({"hack", "sum", "-"}), call), 0, "breaks no accepted solution");
    CHECK(space.stored_files() == 2);
}

TEST_CASE("an invalid or unsolvable input is refused, and nothing is stored") {
    const Hackable space;
    CHECK_SAYS(space.hack("1001 1"), 2, "too large");
    CHECK_SAYS(space.hack("13 1"), 2, "could not be solved");
    CHECK_SAYS(space.hack("5 1", {"--name", "../x"}), 2, "cannot name a case");
    CHECK_SAYS(space.judge({"hack", "sum", "absent.txt"}), 2, "absent.txt");

    space.write("cases/sum/problem.json", R"({"reference": "right.c", "checker": "never.c"})");
    space.write("cases/sum/never.c", "main() { return 43; }");
    CHECK_SAYS(space.hack("5 1"), 2, "the checker does not accept");
    space.write("cases/sum/problem.json", "{}");
    CHECK_SAYS(space.hack("100 1"), 2, "disagree");
    fs::remove_all(space / "solutions/sum");
    CHECK_SAYS(space.hack("5 1"), 2, "--reference");
    CHECK_FALSE(fs::exists(space / "cases/sum/regression"));

    write_zip(space / "p.zip", {"1.in", "1 2", "1.ans", "3"});
    CHECK_SAYS(space.judge({"hack", "p.zip", space.write("a.in", "5 1\n")}), 2, "only judged");
}

TEST_CASE("a hack is stored so that a validator which reshapes inputs does so only once") {
    const Hackable space;
    space.write("cases/sum/validator.c",
                "main(a, b) { if (scanf(\"%d %d\", &a, &b) == 1) return printf(\"%d 0\\n\", a), 42;"
                "return 43; }");
    space.write("cases/sum/fixed/a.in", "3\n");
    space.write("cases/sum/fixed/b.in", "42\n");
    CHECK_SAYS(space.hack("7\n", {"--name", "seven"}), 0, "saved as");
    CHECK(read(space / "cases/sum/regression/seven.in") == "7\n");
    CHECK_SAYS(space.hack("7\n", {"--name", "seven"}), 0, "already, so nothing is stored");
    CHECK_SAYS(space.judge({"run", "sum", "solutions/sum/right.c"}), 0, "3/3");
}

}  // namespace judge::test
