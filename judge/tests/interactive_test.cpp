// Interactive Kattis packages.
#include "tests/support/package.hpp"

namespace judge::test {

TEST_CASE("an interactive verdict follows from what was done, not from timing") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/talk.c", R"(
        #include <stdio.h>
        main(int c, char** v) {
            int a, b, sum;
            fscanf(fopen(v[1], "r"), "%d %d", &a, &b);
            printf("%d %d\n", a, b), fflush(stdout);
            if (scanf("%d", &sum) != 1) return 43;
            usleep(50000);
            if (sum != a + b) return 43;
            printf("%200000s\n", "more than a pipe holds"), fflush(stdout);
            return scanf("%d", &sum) == EOF ? 42 : 43;
        })");
    const auto verdict = [&](const std::string& body) {
        return package
            .with("rejected/a.c",
                  "#include <stdio.h>\nmain() { int a, b; scanf(\"%d %d\", &a, &b);" + body + ";}",
                  {"--time-limit", "0.5", "--case", "sample"})["verdict"]
            .text();
    };
    CHECK(verdict("puts(\"3\")") == "AC");
    CHECK(verdict("") == "WA");
    CHECK(verdict("puts(\"0\"); return 1") == "WA");
    CHECK(verdict("puts(\"0\"); fflush(stdout);" + slow) == "WA");
    CHECK(verdict("puts(\"3\"); return 1") == "RE");
    CHECK(verdict("fclose(stdout); usleep(200000); return 1") == "RE");
    CHECK(verdict("puts(\"3\"); alarm(30); getchar(), getchar()") == "TLE");
    package.write("p/output_validator/talk.c", "main() {}");
    CHECK(verdict("") == "JE");
}

TEST_CASE("an interactive failure comes with what was said") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/count.c", R"(
        #include <stdio.h>
        main() {
            for (int n = 1, next; n <= 20000; n++) {
                printf("%d\n", n), fflush(stdout);
                if (scanf("%d", &next) != 1 || next != n + 1) return 43;
            }
            return 42;
        })");
    const auto judged = [&](const std::string& reply) {
        package.write(
            "a.c", "#include <stdio.h>\nmain() { alarm(60); for (int n; scanf(\"%d\", &n) > 0;) {" +
                       reply + ";} }");
        return package.judge({"run", "p", "a.c", "--time-limit", "1", "--case", "sample"});
    };
    CHECK_SAYS(judged(R"(printf("2\n"); fflush(stdout))"), 1,
               "\n      < 1\n      > 2\n      < 2\n      > 2\n    again");
    CHECK_SAYS(judged(R"(printf("2\n"))"), 1, "\n      < 1\n      [then silence");
    CHECK_SAYS(judged(R"(printf("\033"); fflush(stdout))"), 1, "> \\x1b [no newline]\n");
    CHECK_SAYS(judged(R"(printf("%d\n", n < 9000 ? n + 1 : 0); fflush(stdout))"), 1,
               "< 9000\n      > 0\n");
    CHECK_SAYS(judged(R"(printf("%300000d\n", 7); fflush(stdout))"), 1, "bytes left out]");
}

TEST_CASE("a batch of queries fits in the pipes") {
    const Package package(new_version + "type: interactive\n");
    package.write(
        "p/output_validator/v.c",
        R"(main() { int n; while (scanf("%d", &n) > 0 && n) printf("%d\n", n), fflush(0); return 42; })");
    package.write("a.c",
                  R"(main() { for (int i = 0; i < 60000; ++i) puts("123456789"); puts("0"); })");
    CHECK_VERDICT(package.report({"run", "p", "a.c", "--time-limit", "1", "--case", "sample"}),
                  "AC");
}

TEST_CASE("a solution sees the end of what the interactor says, and a rejection still wins") {
    const Package package(new_version + "type: interactive\n");
    const auto judged = [&](const std::string& then, const std::string& at_the_end) {
        package.write("p/output_validator/v.c",
                      R"(main() { int n = 0; write(1, "7\n", 2); close(1);)" + then + ";}");
        package.write("a.c", "main() { while (getchar() >= 0);" + at_the_end + ";}");
        return package.report({"run", "p", "a.c", "--time-limit", "1", "--case", "sample"});
    };
    const std::string wants_7 = R"(scanf("%d", &n); return n == 7 ? 42 : 43)";
    CHECK_VERDICT(judged(wants_7, "puts(\"7\")"), "AC");
    CHECK_SAYS(judged(wants_7, "puts(\"8\")"), 1, "< 7\n      > 8\n");
    CHECK_VERDICT(judged(wants_7, "return 1"), "RE");
    CHECK_VERDICT(judged("usleep(200000); return 43", "return 1"), "WA");
    CHECK_VERDICT(judged("usleep(200000); return 43", slow), "WA");
}

TEST_CASE("an interactive validator's own time is not the solution's") {
    const Package package(new_version + "type: interactive\n");
    package.write("p/output_validator/slow.c",
                  "main() { int n; while (clock() < 2000000); write(1, \"1 2\\n\", 4); "
                  "return 42 + (scanf(\"%d\", &n) < 1); }");
    CHECK_VERDICT(package.report({"run", "p", "--time-limit", "0.2", "--case", "sample"}), "AC");
}

TEST_CASE("endless queries are TLE, and an interactor that hangs is JE") {
    const Package package(new_version +
                          "type: interactive\nlimits: {time_limit: 0.2, validation_time: 1}\n");
    const auto judged = [&](const std::string& on_query, const std::string& asking) {
        package.write("p/output_validator/v.c",
                      "#include <stdio.h>\n#include <time.h>\nmain() { for (int n; scanf(\"%d\", "
                      "&n) > 0;) {" +
                          on_query + "; puts(\"no\"), fflush(stdout); } return 43; }");
        package.write("a.c",
                      "#include <stdio.h>\nmain() { char b[9]; for (;;) {" + asking + ";} }");
        return package.report({"run", "p", "a.c", "--case", "sample"});
    };
    const std::string slowly = "for (long t = clock(); clock() < t + 5000;)";
    const std::string in_turn = R"(puts("1"), fflush(stdout), scanf("%8s", b))";
    CHECK_VERDICT(judged(slowly, in_turn), "TLE");
    CHECK_VERDICT(judged(slowly, R"(puts("1"))"), "TLE");
    CHECK_VERDICT(judged(slowly, R"(for (int i = 0; i < 5000; ++i) puts("1"); return 0)"), "TLE");
    CHECK_VERDICT(judged("for (;;)", in_turn), "JE");
    const std::string asks_once =
        R"(puts("1"), fflush(stdout); while (scanf("%8s", b) > 0); return 0)";
    CHECK_VERDICT(judged("for (;; puts(\"no\"), fflush(stdout))" + slowly, asks_once), "JE");
}

}  // namespace judge::test
