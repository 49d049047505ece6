// The right verdict for each way that a program can run.
#include <csignal>
#include <random>
#include <thread>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "tests/support/c_program.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

const Strings brief = {"--time-limit", "0.3"};

}  // namespace

TEST_CASE("time runs out for a program that spins, sleeps or blocks") {
    CHECK_VERDICT(try_c(doing("spin(20)"), brief), "TLE");
    CHECK_SAYS(try_c(doing("sleep(20)"), brief), 1, "asleep or blocked");
    CHECK_VERDICT(try_c(doing("int p[2]; char c; alarm(20); pipe(p); read(p[0], &c, 1)"), brief),
                  "TLE");
    CHECK_VERDICT(try_c(doing("puts(\"3\"); fclose(stdout); fclose(stderr); sleep(20)"), brief),
                  "TLE");
    CHECK_VERDICT(try_c(doing("usleep(50000)")), "AC");
}

TEST_CASE("a TLE shows the time that broke the limit") {
    const std::string source = doing("spin(0.2); sleep(20)");
    CHECK(first_case(try_c(source, brief), "time_ms") > 300);

    const Space space;
    space.write("a.c", source);
    const Finished shown =
        space.judge({"run", "sum", "a.c", "--case", "fixed/a", "--time-limit", "0.3"});
    CHECK_SAYS(shown, 1, "exceeded the time limit of 0.3 s, with ");
    CHECK_MESSAGE(Pattern(" B +([3-9][0-9][0-9] ms|[0-9.]+ s) ").found_in(shown.out), shown.out);
}

TEST_CASE("the CPU time of threads and children counts") {
    const Judged threaded =
        try_c(doing("pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0)",
                    "void* work(void* p) { spin(0.2); }"));
    CHECK(first_case(threaded, "cpu_ms") >= 200);
    const Judged forked = try_c(doing("int p[2]; char c; pipe(p); signal(SIGCHLD, SIG_IGN); if "
                                      "(!fork()) { spin(0.3); _exit(0); }"
                                      "close(p[1]); read(p[0], &c, 1)"),
                                {"--language", "forking"});
    CHECK(first_case(forked, "cpu_ms") >= 100);
}

TEST_CASE("the first failing case is the same with any number of jobs, and is the one named") {
    const Space space;
    for (int i = 10; i < 40; ++i) {
        space.write("cases/sum/many/" + std::to_string(i) + ".in", std::to_string(i));
        space.write("cases/sum/many/" + std::to_string(i) + ".ans", "3");
    }
    const std::string source = doing(
        "int n; scanf(\"%d\", &n); if (n == 11) spin(0.2); if (n == 14) usleep(100000);"
        "if (n == 16) sleep(9); if (n >= 14) return 0");
    for (const char* jobs : {"1", "2", "16"}) {
        const Judged judged = space.try_sum("a.c", source, {"--case", "many", "--jobs", jobs});
        CHECK(judged.message().starts_with("many/14:"));
        CHECK(judged.result()["cases"].items().size() == 5);
    }
}

TEST_CASE("no pipe fills up") {
    const Space space;
    space.write("cases/sum/fixed/a.in", std::string(14'000'000, '1'));
    CHECK_VERDICT(space.try_sum("a.c", doing(""), {"--case", "fixed/a"}), "AC");
    CHECK_VERDICT(try_c(doing("for (int i = 0; i < 3000; ++i) { printf(\"%1000s\", \"\");"
                              "fprintf(stderr, \"%9000s\", \"\"); }")),
                  "AC");
}

TEST_CASE("endless output is OLE") {
    CHECK_VERDICT(try_c(doing("for (long i = 0; i < 1e9; ++i) puts(\"yes\")")), "OLE");
    CHECK_VERDICT(try_c(doing("signal(SIGXFSZ, SIG_IGN); printf(\"%8388607s\", \"\")")), "OLE");
    CHECK_VERDICT(try_c(doing("printf(\"%8388606s\", \"\")")), "AC");
}

TEST_CASE("an answer over the output limit is never the solution's fault") {
    const Space space;
    const std::string long_answer = std::string(9 << 20, ' ') + "3\n";
    space.write("a.c", "main() { printf(\"%*d\", 9 << 20, 3); }");
    space.write("pairs/a.in", "");
    space.write("pairs/a.out", long_answer);
    CHECK_VERDICT(space.report({"run", "pairs", "a.c"}), "AC");
    space.write("cases/sum/fixed/a.ans", long_answer);
    CHECK_SAYS(space.judge({"run", "sum", "a.c"}), 3, "the answer itself is over the output limit");
}

TEST_CASE("a refused process is RE with a hint") {
    CHECK_SAYS(Space().try_sum("a.py", "import os; os.fork()"), 1,
               "the sandbox refuses new processes");
}

TEST_CASE("the work folder can be used, and is bounded") {
    const std::string filler =
        "static char b[1 << 20]; char n[9]; for (int i = 0; i < 200; ++i) { sprintf(n, \"%d\", i);"
        "if (write(creat(n, 0666), b, sizeof b) < 0) return 7; } sleep(5)";
    for (const char* level : {"full", "reduced"}) {
        const Judged used = try_c(doing("if (write(creat(\"f\", 0666), \"x\", 1) != 1) return 1"),
                                  {"--isolation", level});
        if (has(used.err, "cannot give")) return skip("this machine lacks a level");
        CHECK(used.verdict() == "AC");
        CHECK_SAYS(try_c(doing(filler), {"--isolation", level}), 1,
                   level == std::string("full") ? "code 7" : "more than 64 MiB of files");
    }
}

TEST_CASE("stderr is shown on failure and changes no verdict") {
    const Judged quiet = try_c(doing("fputs(\"bad_alloc\", stderr)"));
    CHECK(quiet.verdict() == "AC");
    CHECK_FALSE(has(quiet.all(), "bad_alloc"));
    CHECK_SAYS(try_c(doing("fputs(\"my note\", stderr); puts(\"4\")")), 1, "my note");
}

TEST_CASE("a crash is RE, with its signal or code") {
    CHECK_SAYS(try_c(doing("raise(SIGSEGV)")), 1, "SIGSEGV");
    CHECK_SAYS(try_c(doing("raise(SIGKILL)")), 1, "SIGKILL");
    CHECK_SAYS(try_c(doing("return 9")), 1, "exited with code 9");
    CHECK_SAYS(try_c(doing("puts(\"3\"); return 1")), 1, "--ignore-exit");
    CHECK_VERDICT(try_c(doing("puts(\"3\"); return 1"), {"--ignore-exit"}), "AC");
    CHECK_VERDICT(try_c(doing("puts(\"4\"); return 1"), {"--ignore-exit"}), "WA");
}

TEST_CASE("threads are allowed, up to a bound") {
    const std::string idle = "void* idle(void* p) { sleep(5); }";
    const auto with_threads = [&](const std::string& count, const std::string& then) {
        return try_c(doing("pthread_t t; for (int i = 0; i < " + count +
                               "; ++i) pthread_create(&t, 0, idle, 0);" + then,
                           idle));
    };
    CHECK_VERDICT(with_threads("50", "usleep(20000)"), "AC");
    CHECK_SAYS(with_threads("600", "sleep(5)"), 1, "more than 512 threads");
}

TEST_CASE("nothing outlives the run or the judge") {
    const Space space;
    space.write("languages.json", R"({"languages": {"c": {"processes": true}}})");
    const std::string name = unique_process_name();
    const std::string daemon = "if (!fork()) { setsid(); if (!fork()) { prctl(PR_SET_NAME, \"" +
                               name + "\"); sleep(100); } _exit(0); }";
    space.write("brief.c", doing(daemon + "usleep(50000)"));
    space.write("long.c", doing(daemon + "sleep(100)"));
    for (const char* level : {"full", "reduced", "none"}) {
        CAPTURE(level);
        const Strings options = {"--case", "fixed/a", "--time-limit", "200", "--isolation", level};
        const auto command = [&](const char* file) {
            Strings words = space.command({"run", "sum", file});
            append(words, options);
            return words;
        };
        const Finished finished = run(command("brief.c"), space.call());
        if (has(finished.err, "cannot give")) {
            skip("this machine lacks a level");
            continue;
        }
        CHECK(finished.code == 0);
        CHECK(processes_named(name).empty());
        for (const int signal : {SIGINT, SIGKILL}) {
            Process judge(command("long.c"), space.call());
            REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
            kill(judge.id(), signal);
            judge.wait();
            CHECK(eventually([&] { return processes_named(name).empty(); }));
        }
    }
}

TEST_CASE("a judge killed at any moment leaves nothing that troubles the next") {
    const Space space;
    std::mt19937 random(1);
    const Strings arguments = {"run", "sum", "a.c", "--cache-dir", "cache"};
    for (int round = 0; round < 20; ++round) {
        space.write("a.c", sum_in_c + "//" + std::to_string(round));
        const Process judge(space.command(arguments), space.call());
        std::this_thread::sleep_for(std::chrono::milliseconds(random() % 150));
    }
    CHECK_VERDICT(space.report(arguments), "AC");
    CHECK(list_folder(space / "cache/tmp").empty());
}

TEST_CASE("threads that queue behind each other excuse no sleep") {
    const std::string meet =
        "pthread_barrier_t b; void* meet(void* p) { for (;;) pthread_barrier_wait(&b); }";
    CHECK_VERDICT(
        try_c(doing("pthread_t t; pthread_barrier_init(&b, 0, 301); for (int i = 0; i < 300; ++i) "
                    "pthread_create(&t, 0, meet, 0);"
                    "for (int i = 0; i < 16; ++i) usleep(250000), pthread_barrier_wait(&b)",
                    meet),
              {"--time-limit", "1"}),
        "TLE");
}

}  // namespace judge::test
