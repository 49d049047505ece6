// Commands that write several files into a workspace, ended between any two of them.
#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// Preloaded, this ends the judge when it has given CUT_AFTER files or folders their final name.
constexpr std::string_view cutter_source = R"(
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
int renameat2(int from_at, const char* from, int to_at, const char* to, unsigned flags) {
    static int count;
    const int result = syscall(SYS_renameat2, from_at, from, to_at, to, flags);
    if (!strstr(to, "/.draft") && !strstr(to, "test-cache") && ++count == atoi(getenv("CUT_AFTER")))
        _exit(99);
    return result;
}
int rename(const char* from, const char* to) { return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0); }
)";

class Cutter : Folder {
public:
    Cutter() {
        REQUIRE(
            run({"gcc", "-shared", "-fPIC", write("cut.c", cutter_source), "-o", library_}).code ==
            0);
    }

    /// False if the command ended by itself before that step.
    bool cuts_off(const Space& space, const Strings& arguments, int steps) const {
        Call call = space.call();
        append(call.environment, {"LD_PRELOAD=" + library_, "CUT_AFTER=" + std::to_string(steps),
                                  "ASAN_OPTIONS=verify_asan_link_order=0"});
        return run(space.command(arguments), call).code == 99;
    }

private:
    std::string library_ = path() / "cut.so";
};

}  // namespace

TEST_CASE("stress --save leaves a workspace that works wherever it is cut off") {
    const Cutter cutter;
    const Strings save = {"stress", "sum",         "wrong.c", "--generator",
                          "gen.c",  "--reference", "right.c", "--shrink-for",
                          "0",      "--save",      "found"};
    for (int steps = 1;; ++steps) {
        INFO(steps);
        const Space space;
        space.write("gen.c", R"(main() { puts("5 6"); })");
        space.write("right.c", sum_in_c);
        space.write("wrong.c", "main() {}");
        if (!cutter.cuts_off(space, save, steps)) {
            CHECK(steps > 2);
            break;
        }
        CHECK_VERDICT(space.report({"run", "sum", "right.c"}), "AC");
        space.write("gen.c", R"(main() { puts("7 8"); })");
        if (!fs::exists(space / "cases/sum/regression/found.in"))
            CHECK_SAYS(space.judge(save), 1, "saved as");
        CHECK_VERDICT(space.report({"run", "sum", "right.c", "--case", "regression/found"}), "AC");
    }
}

TEST_CASE("a problem from new is whole or absent wherever it is cut off") {
    const Cutter cutter;
    const Space uncut;
    REQUIRE(uncut.judge({"new", "largest"}).code == 0);
    for (int steps = 1;; ++steps) {
        INFO(steps);
        const Space space;
        if (!cutter.cuts_off(space, {"new", "largest"}, steps)) {
            CHECK(steps > 2);
            break;
        }
        CHECK_SAYS(space.judge({"list"}), 0, "Sum");
        if (!fs::exists(space / "cases/largest"))
            CHECK_SAYS(space.judge({"new", "largest"}), 0, "made");
        CHECK((read_files_below(space.path(), 1 << 20) == read_files_below(uncut.path(), 1 << 20)));
    }
}

TEST_CASE("init adds only whole problems wherever it is cut off, and can be repeated") {
    const Cutter cutter;
    for (int steps = 1;; ++steps) {
        INFO(steps);
        const Space space;
        if (!cutter.cuts_off(space, {"init", "."}, steps)) {
            CHECK(steps > 2);
            break;
        }
        const Finished before = space.judge({"list"});
        REQUIRE(before.code == 0);
        CHECK_SAYS(space.judge({"init", "."}), 0, "rooks");
        const Finished after = space.judge({"list"});
        const auto whole = converted(split_lines(after.out), split_words);
        for (const auto line : split_lines(before.out)) REQUIRE(contains(whole, split_words(line)));
    }
}

}  // namespace judge::test
