// A verdict does not depend on how busy the machine is.
#include <sched.h>

#include <csignal>

#include "tests/support/c_program.hpp"
#include "tests/support/package.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

void keep_to_one_core() {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
}

/// Judges a file on 16 cases at once, all on one core.
Judged under_load(const std::string& name, const std::string& source, const std::string& limit) {
    const Space space;
    for (int i = 0; i < 16; ++i) {
        space.write("pairs/" + std::to_string(i) + ".in", "1 2");
        space.write("pairs/" + std::to_string(i) + ".ans", "3");
    }
    space.write(name, source);
    return space.report(
        {"run", "pairs", name, "--jobs", "16", "--time-limit", limit, "--keep-going"},
        keep_to_one_core);
}

const std::string brief_work = R"(void* work(void* p) {
    struct timespec t;
    do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); while (t.tv_nsec < 1000000);
})";

const Strings forking_briefly = {"--language", "forking", "--time-limit", "0.3"};

}  // namespace

TEST_CASE("waiting for a core is not counted") {
    CHECK_VERDICT(under_load("a.c", doing("spin(0.08)"), "0.4"), "AC");
}

TEST_CASE("short threads and processes wait for a core too") {
    const std::string fork_and_join =
        "for (int i = 0; i < 40; ++i) { pthread_t a, b; pthread_create(&a, 0, work, 0);"
        "pthread_create(&b, 0, work, 0); pthread_join(a, 0); pthread_join(b, 0); }";
    CHECK_VERDICT(under_load("a.c", doing(fork_and_join, brief_work), "0.4"), "AC");
    CHECK_VERDICT(under_load("a.sh", "for i in {1..40}; do x=$(expr 1 + 2); done; echo $x", "0.5"),
                  "AC");
}

TEST_CASE("sleep counts on a busy machine as on an idle one") {
    for (const char* sleep : {"usleep(600000)", "for (int i = 0; i < 60; ++i) usleep(10000)"}) {
        const Judged judged = under_load("a.c", doing("spin(0.03);" + std::string(sleep)), "0.3");
        for (const JsonValue& test : judged.result()["cases"].items()) {
            CHECK(test["verdict"].text() == "TLE");
        }
    }
}

TEST_CASE("many threads that nap do not hide the sleep") {
    const std::string nappers =
        "pthread_t t; for (int i = 0; i < 200; ++i) pthread_create(&t, 0, nap, 0), usleep(500); "
        "sleep(10)";
    CHECK_VERDICT(try_c(doing(nappers, "void* nap(void* p) { for (;;) usleep(100000); }"),
                        {"--time-limit", "0.5"}),
                  "TLE");
}

TEST_CASE("an interactor and a solution do not pay for each other's waits") {
    const Package package(new_version +
                          "type: interactive\nlimits: {time_limit: 0.4, validation_time: 1}\n");
    for (int i = 10; i < 26; ++i) package.add_case("secret/" + std::to_string(i), "1 2\n", "3\n");
    package.write("p/output_validator/v.c",
                  "main() { int n; return 42 + (scanf(\"%d\", &n) < 1); }");
    package.write("a.c", doing("spin(0.2)"));
    CHECK_VERDICT(package.report({"run", "p", "a.c", "--jobs", "18"}, keep_to_one_core), "AC");
}

TEST_CASE("short processes cannot hide their time") {
    const std::string children =
        "for (int i = 0; i < 1500; ++i) { if (!fork()) work(0), _exit(0); wait(0); }";
    CHECK_VERDICT(try_c(doing(children, brief_work), forking_briefly), "TLE");
    CHECK_VERDICT(try_c(doing("signal(SIGCHLD, SIG_IGN);" + children, brief_work), forking_briefly),
                  "TLE");
    CHECK_VERDICT(try_c(doing("if (!vfork()) sleep(20), _exit(0)"), forking_briefly), "TLE");
}

TEST_CASE("orphans that have ended do not count as threads") {
    CHECK_VERDICT(
        Space().try_sum("a.sh", "for i in {1..600}; do (: &); done; echo 3", {"--case", "fixed/a"}),
        "AC");
}

TEST_CASE("a program that waits for a suspended judge is not late") {
    const Space space;
    const std::string name = unique_process_name();
    space.write("a.c", doing("prctl(PR_SET_NAME, \"" + name +
                             "\"); usleep(300000); printf(\"%4000000s\", \"\")"));
    Process judge(space.command({"run", "sum", "a.c", "--case", "fixed/a", "--time-limit", "0.8"}),
                  space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    kill(judge.id(), SIGSTOP);
    usleep(1'500'000);
    kill(judge.id(), SIGCONT);
    CHECK_SAYS(judge.wait(), 0, "AC");
}

TEST_CASE("a dialogue that a suspended judge spoiled is held again, but only a few times") {
    const Package package(new_version + "type: interactive\nlimits: {time_limit: 0.3}\n");
    const std::string name = unique_process_name();
    package.write("p/output_validator/v.c",
                  "main() { while (clock() < 2000000); puts(\"go\"); return 42; }");
    package.write("a.c", doing("prctl(PR_SET_NAME, \"" + name + "\"); getchar()"));
    Process judge(package.command({"run", "p", "a.c", "--case", "sample"}), package.call());
    const auto suspend_during_a_run = [&] {
        REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
        kill(judge.id(), SIGSTOP);
        eventually([&] { return processes_named(name).empty(); });
        kill(judge.id(), SIGCONT);
    };
    SUBCASE("once") {
        suspend_during_a_run();
        CHECK_SAYS(judge.wait(), 0, "AC");
    }
    SUBCASE("every time") {
        for (int run = 0; run < 3; ++run) suspend_during_a_run();
        CHECK_SAYS(judge.wait(), 3, "suspended during each of 3 runs");
    }
}

}  // namespace judge::test
