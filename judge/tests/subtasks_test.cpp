// What a setter states in problem.json about groups, and the table and rows that show them.
#include "support/files.hpp"
#include "support/pattern.hpp"
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

/// Its generator prints its last two arguments.
struct Subtasked : Space {
    explicit Subtasked(const std::string& keys) {
        set(keys);
        write("generators/sum.c",
              R"(main(int c, char** v) { printf("%.4s %s\n", v[c - 2], v[c - 1]); })");
        write("solutions/sum/right.c", sum_in_c);
    }

    void set(const std::string& keys) const {
        write("cases/sum/problem.json", R"({"reference": "right.c", )" + keys + "}");
    }
    std::string input(const std::string& id, const char* seed = "1") const {
        return judge({"case", "sum", id, "--seed", seed}).out;
    }
};

}  // namespace

TEST_CASE("a group mixes stored cases and generator lines of every kind") {
    const Subtasked space(R"("generated": [{"group": "mix", "count": 2, "sizes": [3, 4]},
        {"group": "other", "args": ["7", "8"]}, {"group": "mix", "args": ["5", "6"]},
        {"group": "mix", "count": 2, "args": ["-s", "{seed}", "9"]}])");
    space.write("cases/sum/mix/by-hand.in", "1 1\n");
    space.write("cases/sum/mix/by-hand.ans", "2\n");
    CHECK(cases_of(space.report({"run", "sum"}).result()) ==
          "fixed/a fixed/b mix/by-hand mix/000 mix/001 mix/002 mix/003 mix/004 other/000");
    CHECK(space.input("mix/001").ends_with(" 4\n"));
    CHECK(space.input("mix/002", "2") == "5 6\n");
    CHECK(space.input("mix/003") != space.input("mix/004"));
    CHECK_SAYS(space.judge({"stress", "sum", space.write("a.c", sum_up_to(99)), "--for", "60"}), 1,
               "WA");

    space.set(R"("generated": [{"group": "mix", "count": 2, "args": ["5", "6"]}])");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "one input again and again");
    space.set(R"("generated": [{"group": "mix", "args": ["5", "6"]}])");
    space.write("cases/sum/mix/000.in", "1 1\n");
    space.write("cases/sum/mix/000.ans", "2\n");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "mix/000, which is also stored");
}

TEST_CASE("a group includes the very cases of others, and counts them") {
    const std::string lines = R"("generated": [{"group": "small", "sizes": [1, 1]}], "groups": )";
    const Subtasked space(lines + R"({"small": {"points": 10, "includes": ["fixed"]},
        "all": {"points": 60, "scoring": "sum", "includes": ["small"]}})");
    CHECK(space.input("all/small-000") == space.input("small/000"));
    const JsonValue result =
        space
            .report({"run", "sum", space.write("a.c", replace_all(sum_in_c, "a+b", "a==20?0:a+b"))})
            .result();
    CHECK(groups_of(result) == "fixed 0/0, small 0/10, all 40/60");

    space.write("cases/sum/small/new.in", "1 1\n");
    CHECK(space.judge({"answer", "sum"}).out == "wrote cases/sum/small/new.ans\n");
    fs::rename(space / "cases/sum/small", space / "cases/sum/smal");
    CHECK_SAYS(space.judge({"run", "sum"}), 0,
               "smal is a group with no points; did you mean \"small\"?");

    space.set(lines + R"({"small": {"includes": ["all"]}, "all": {"includes": ["small"]}})");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "include itself");
    space.set(lines + R"({"small": {"includes": ["fixd"]}})");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "did you mean \"fixed\"");
}

TEST_CASE("a mistake in the samples, the license or a protocol is named") {
    const Subtasked space(R"("samples": ["fixed/c"])");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "is no case or group");
    space.set(R"("license": "cc-by")");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "did you mean \"cc by\"");
    space.set(R"("checker_protocol": "testlib")");
    CHECK_SAYS(space.judge({"run", "sum"}), 2, "has no program to apply to");
}

TEST_CASE("a testlib interactor may leave an output to a checker, here and in a package") {
    const Subtasked space(R"("interactor": "talk.c", "interactor_protocol": "testlib",
        "checker": "check.c", "checker_protocol": "testlib", "generated": [{"group": "more", "args": ["500", "6"]}])");
    space.write("cases/sum/talk.c", R"(#include <stdio.h>
        main(int c, char** v) { int a, b; fscanf(fopen(v[1], "r"), "%d %d", &a, &b); printf("%d %d\n", a, b);
            fflush(stdout); if (scanf("%d", &a) != 1) return 1; fprintf(fopen(v[2], "w"), "%d\n", a); return 0; })");
    space.write("cases/sum/check.c", R"(#include <stdio.h>
        main(int c, char** v) { int a, b; fscanf(fopen(v[2], "r"), "%d", &a); fscanf(fopen(v[3], "r"), "%d", &b); return a != b; })");
    space.write("solutions/sum/wrong_answer/to99.c", sum_up_to(99));
    CHECK_SAYS(space.judge({"run", "sum"}), 0, "more/000");
    CHECK_SAYS(space.judge({"export", "sum", "-o", "sum.zip"}), 0, "and 2 solutions");
}

TEST_CASE("the table fills every cell, and gives the limits that separate right from slow") {
    const Subtasked space(
        R"("limits": {"time_s": 1}, "generated": [{"group": "big", "args": ["500", "1"]}, {"group": "tiny", "args": ["0", "1"]}])");
    space.write("solutions/sum/wrong_answer/to9.c", sum_up_to(9));
    space.write("solutions/sum/time_limit_exceeded/slow.c",
                replace_all(sum_in_c, "printf", "if(a>99)while(clock()<1500000);printf"));
    const Finished table = space.judge({"run", "sum", "--table"});
    INFO(table);
    CHECK(table.code == 0);
    for (const char* line :
         {"^ +fixed +big +tiny$", "right.c +AC .*s +AC .*s +AC .*s$",
          "to9.c +WA .*s +WA .*s +AC .*s$", "slow.c +AC .*s +TLE .*s +AC .*s$",
          "fastest slow one takes 1\\.[5-9][0-9] s .time_limit_exceeded/slow.c",
          "separate them: from [0-9.]+ ms to 1\\.[5-9][0-9] s; the limit is 1 s"})
        CHECK_MESSAGE(Pattern(line).found_in(table.out), line);

    space.write("solutions/sum/time_limit_exceeded/slow.c",
                replace_all(sum_in_c, "printf", "if(a>99)for(;;);printf"));
    CHECK_SAYS(space.judge({"run", "sum", "--table", "--time-limit", "0.25"}), 0,
               "to 500 ms or more");
}

TEST_CASE("a run's rows are plain fields, in which a text stays text") {
    const Subtasked space(R"("groups": {"fixed": {"points": 10, "scoring": "sum"}})");
    space.write("=a,\"b\".c", sum_up_to(9));
    const Finished rows = space.judge({"run", "sum", "=a,\"b\".c", "--csv", "-"});
    CHECK(rows.out.starts_with("problem,solution,verdict,score,max_score,expected,as_expected,"));
    CHECK_SAYS(rows, 1, "\r\n\"sum\",\"'=a,\"\"b\"\".c\",WA,5,10,AC,false,\"c\",");

    space.write("cases/broken/problem.json", "{");
    CHECK(space.judge({"run", "--csv", "all.csv"}).code == 2);
    CHECK(has(read(space / "all.csv"), "\"sum\",\"solutions/sum/right.c\",AC,10,10,AC,true,"));
    CHECK(has(read(space / "all.csv"), "\"broken\",,refused,"));
}

}  // namespace judge::test
