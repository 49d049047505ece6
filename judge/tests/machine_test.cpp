// The machine's own state is never blamed on a solution: its limits, its disk and the cache.
#include <sys/resource.h>

#include <csignal>

#include "support/files.hpp"
#include "tests/support/c_program.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

std::function<void()> ulimit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    return [=] {
        const rlimit limit{value, value};
        setrlimit(resource, &limit);
    };
}

void check_blames_limit(const Judged& judged, const std::string& flag) {
    INFO(judged);
    CHECK(judged.code >= 2);
    CHECK(has(judged.all(), "(ulimit " + flag + ")"));
}

/// Writes a.c, whose compiler first sleeps for a second in a process of the name that is returned.
std::string add_slow_compile(const Space& space) {
    std::string name = unique_process_name();
    const std::string script =
        "cp /bin/sleep " + name + "; ./" + name + " 1; gcc solution.c -o program";
    space.write("languages.json",
                R"({"languages": {"c": {"compile": ["/bin/sh", "-c", ")" + script + R"("]}}})");
    space.write("a.c", sum_in_c);
    return name;
}

/// A problem with programs of its own, and with cases of 100 kB.
struct GeneratedSpace : Space {
    GeneratedSpace() {
        write(
            "cases/sum/problem.json",
            R"({"reference": "plain.c", "generated": [{"group": "random", "count": 6, "sizes": [1, 3]}]})");
        write("solutions/sum/plain.c", sum_in_c);
        write("generators/sum.c",
              R"(main(int c, char** v) { printf("%.9s %100000d\n", v[1], 5); })");
    }

    Judged cached_here(Strings arguments) const {
        append(arguments, {"--cache-dir", "cache"});
        return report(arguments);
    }

    std::size_t cache_bytes(const char* part = "") const {
        std::size_t bytes = 0;
        for (const fs::path& file : list_files_below(path() / "cache" / part))
            bytes += fs::file_size(file);
        return bytes;
    }
};

}  // namespace

TEST_CASE("a failure under a low hard limit names that limit") {
    const std::string deep = doing(
        "down(150000)",
        "int down(int n) { volatile char pad[100] = {1}; return n ? down(n - 1) + pad[0] : 0; }");
    const auto small_stack = ulimit(RLIMIT_STACK, 8 << 20);
    check_blames_limit(try_c(deep, {}, small_stack), "-Hs");

    check_blames_limit(try_c(doing("for (int i = 0; i < 200; ++i) if (dup(0) < 0) return 1"), {},
                             ulimit(RLIMIT_NOFILE, 128)),
                       "-Hn");
    const std::string threads = doing(
        "pthread_t t; for (int i = 0; i < 200; ++i) if (pthread_create(&t, 0, pause, 0)) return 1");
    check_blames_limit(try_c(threads, {}, ulimit(RLIMIT_NPROC, 100)), "-Hu");
    check_blames_limit(try_c(doing("spin(2)"), {}, ulimit(RLIMIT_CPU, 1)), "-Ht");
    check_blames_limit(try_c(doing(""), {}, ulimit(RLIMIT_NOFILE, 9)), "-Hn");
    check_blames_limit(
        try_c(doing("/* " + unique_process_name() + " */"), {}, ulimit(RLIMIT_FSIZE, 4096)), "-Hf");

    CHECK_VERDICT(try_c(doing(""), {}, small_stack), "AC");
    CHECK_VERDICT(try_c(doing("puts(\"4\")"), {}, small_stack), "WA");
    CHECK_VERDICT(try_c(doing("return 1"), {}, small_stack), "RE");
    CHECK_VERDICT(try_c("not C", {}, small_stack), "CE");
}

TEST_CASE("so does a failure under a low limit on the address space") {
    if (is_sanitized) return skip("a sanitizer cannot start under one");
    check_blames_limit(try_c(doing("touch(malloc(7e8), 1)"), {}, ulimit(RLIMIT_AS, 600 << 20)),
                       "-Hv");
    CHECK_VERDICT(try_c("int reserve allocate", {}, ulimit(RLIMIT_AS, 32L << 30)), "CE");
}

TEST_CASE("doctor warns of a low hard limit") {
    const Space space;
    Call call = space.call();
    call.before_exec = ulimit(RLIMIT_STACK, 8 << 20);
    CHECK_SAYS(run(space.command({"doctor"}), call), 0, "only 8,192 KiB of stack");
}

TEST_CASE("a full disk is the machine's fault, also after a true CE") {
    if (!contains(confined_levels(), "full") || !contains(confined_levels(), "reduced")) return;
    const Space space;
    space.write("broken.c", "not C");
    space.write("right.c", sum_in_c);
    space.write("scratch.c", doing("static char b[200000]; if (write(creat(\"f\", 0666), b, sizeof "
                                   "b) < sizeof b) return 1"));
    space.write("tidy.c", doing("static char b[9 << 20]; if (write(creat(\"f\", 0666), b, sizeof "
                                "b) < sizeof b) return unlink(\"f\")"));
    const std::string script = R"sh(
        mkdir disk && mount -t tmpfs -o size=8m,mode=755 tmpfs disk || exit
        judge() { "$0" run sum "$1" --case fixed/a --cache-dir disk --isolation reduced 2>&1; echo "$1: $?"; }
        judge broken.c; judge scratch.c; judge tidy.c
        head -c 9m /dev/zero > disk/filler; truncate -s -100k disk/filler
        judge right.c; judge scratch.c)sh";
    const Finished finished =
        run({"unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, judge_binary()},
            space.call());
    for (const char* line : {"broken.c: 1", "scratch.c: 0", "tidy.c: 2", "right.c: 2",
                             "scratch.c: 2", "No space left"}) {
        CHECK_SAYS(finished, 0, line);
    }
}

TEST_CASE("a build that has lost its contents is made again") {
    const GeneratedSpace space;
    space.write("a.py", sum_in_python);
    const Strings both = {"run", "sum", "a.py", "solutions/sum/plain.c", "--case", "fixed"};
    CHECK_SAYS(space.cached_here(both), 0, "AC");
    for (const fs::path& file : list_files_below(space / "cache/builds")) {
        const auto time = fs::last_write_time(file);
        write_file(file, std::string(fs::file_size(file), '\0'), 0755);
        fs::last_write_time(file, time);
    }
    CHECK_SAYS(space.cached_here(both), 0, "AC");
}

TEST_CASE("a file that an unconfined program leaves in its build is no damage") {
    CHECK_VERDICT(
        Space().try_sum("a.py", "open(__file__ + '.log', 'w'); print(2)", {"--isolation", "none"}),
        "WA");
}

TEST_CASE("a judge does not wait for one that was suspended in a compile") {
    const Space space;
    const std::string name = add_slow_compile(space);
    const Strings command = space.command({"run", "sum", "a.c", "--cache-dir", "cache"});
    Process first(command, space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    kill(first.id(), SIGSTOP);
    const Process second(command, space.call());
    CHECK(eventually([&] { return has(second.output_so_far(), "2/2"); }));
    kill(first.id(), SIGCONT);
    CHECK_SAYS(first.wait(), 0, "2/2");
}

TEST_CASE("deleting the cache during a run changes no verdict") {
    for (const std::string& level : confined_levels()) {
        CAPTURE(level);
        const GeneratedSpace space;
        const std::string name = unique_process_name();
        const std::string pause = "prctl(15, \"" + name + "\"); usleep(100000);";
        space.write("generators/sum.c",
                    "main(int c, char** v) {" + pause + "printf(\"%s 5\\n\", v[2]); }");
        space.write("check.c",
                    "main(int c, char** v) { char a, b;" + pause +
                        "read(open(v[2], 0), &a, 1); read(0, &b, 1); return 42 + (a != b); }");
        space.write("solutions/sum/right.py", sum_in_python);
        space.write("solutions/sum/wrong_answer/wrong.py", "print(9)");
        Process judge(space.command({"run", "sum", "--checker", "check.c", "--cache-dir", "cache",
                                     "--isolation", level, "--jobs", "2"}),
                      space.call());
        for (const char* stage : {"", "8 cases"}) {
            REQUIRE(eventually([&] {
                return has(judge.output_so_far(), stage) && !processes_named(name).empty();
            }));
            remove_tree(space / "cache");
        }
        CHECK_SAYS(judge.wait(), 0, "3 solutions as expected");
    }
}

TEST_CASE("a compile whose folder was emptied is done again") {
    const Space space;
    const std::string name = add_slow_compile(space);
    Process judge(
        space.command({"run", "sum", "a.c", "--cache-dir", "cache", "--isolation", "none"}),
        space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    for (const fs::path& file : list_files_below(space / "cache")) fs::remove(file);
    CHECK_SAYS(judge.wait(), 0, "2/2");
}

TEST_CASE("the cases of a submission's fresh seed are not kept") {
    const GeneratedSpace space;
    space.write("a.py", sum_in_python);
    const Strings submit = {"submit", "sum", "a.py", "--replace"};
    CHECK_SAYS(space.cached_here(submit), 0, "stored");
    const std::size_t after_first = space.cache_bytes();
    CHECK(after_first > 600'000);
    CHECK_SAYS(space.cached_here(submit), 0, "stored");
    CHECK(space.cache_bytes() < after_first + 10'000);
}

TEST_CASE("the cache keeps to its size, and drops what was used least") {
    const GeneratedSpace space;
    Call call = space.call();
    call.environment.emplace_back("JUDGE_CACHE_MIB=4");
    const auto judge_seed = [&](int seed) {
        CHECK_SAYS(run(space.command(
                           {"run", "sum", "--seed", std::to_string(seed), "--cache-dir", "cache"}),
                       call),
                   0, "8/8");
    };
    judge_seed(1);
    const std::vector<fs::path> of_seed_1 = list_folder(space / "cache/data");
    // A file that is written again has the same name, but not this second link.
    for (const fs::path& file : of_seed_1) fs::create_hard_link(file, space / file.filename());
    for (int seed = 2; seed < 10; ++seed) {
        judge_seed(seed);
        judge_seed(1);
    }
    CHECK(space.cache_bytes() <= 4 << 20);
    for (const fs::path& file : of_seed_1) CHECK(fs::hard_link_count(space / file.filename()) == 2);

    call.environment.back() = "JUDGE_CACHE_MIB=lots";
    CHECK_SAYS(run(space.command({"run", "sum"}), call), 2, "JUDGE_CACHE_MIB");
}

}  // namespace judge::test
