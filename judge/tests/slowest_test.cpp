// stress --slowest. What it must find here is a TLE, so no test compares two times.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

const std::string quicksort = R"(
#include <stdio.h>
int n, a[200000];
void sort(int low, int high) {
    if (high - low < 2) return;
    int place = low, t;
    for (int i = low + 1; i < high; ++i)
        if (a[i] < a[low]) t = a[++place], a[place] = a[i], a[i] = t;
    t = a[place], a[place] = a[low], a[low] = t;
    sort(low, place), sort(place + 1, high);
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; ++i) scanf("%d", a + i);
    sort(0, n);
    printf("%d\n", a[n / 2]);
})";

void add_median_problem(const Space& space) {
    space.write("cases/median/problem.json", R"({"format": 1, "reference": "plain.py",
        "limits": {"time_s": 0.4}, "generated": [{"group": "random", "count": 2, "sizes": [10, 200000]}]})");
    space.write("generators/random.hpp", read(source_root() / "generators/random.hpp"));
    space.write("generators/median.cpp", R"(
        #include <cstdio>
        #include "random.hpp"
        int main(int, char** words) {
            Random random(atoll(words[1]));
            puts(words[2]);
            for (int left = atoi(words[2]); left--;) printf("%d\n", random.between(0, 1000000000));
        })");
    space.write("solutions/median/plain.py", "n, *a = map(int, open(0))\nprint(sorted(a)[n // 2])");
    space.write("quick.c", quicksort);
}

}  // namespace

TEST_CASE("--slowest makes a quicksort quadratic from uniform arrays, and saves the input") {
    const Space space;
    add_median_problem(space);
    const Judged judged = space.report(
        {"stress", "median", "quick.c", "--slowest", "--for", "300", "--save", "slow"});
    CHECK_SAYS(judged, 1, "saved as cases/median/regression/slow.in");
    CHECK(has(judged.all(), "the slowest existing case, random/001"));
    const JsonValue& report = judged.json.value();
    CHECK(report["verdict"].text() == "TLE");
    CHECK(report["repeats_ms"].items().size() == 3);
    CHECK(report["input"].text() == read(space / "cases/median/regression/slow.in"));
    CHECK_VERDICT(space.report({"run", "median", "quick.c", "--case", "regression"}), "TLE");
    CHECK_VERDICT(space.report({"run", "median", "--case", "regression", "--time-limit", "10"}),
                  "AC");
}

TEST_CASE("--slowest needs no reference, keeps to valid inputs, and names a file that is wrong") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"format": 1, "validator": "odd.py"})");
    space.write("cases/sum/odd.py", "exit(43 if input() == '7 7' else 42)");
    space.write("gen.py", "print(1, 5)");
    space.write("right.c", sum_in_c);
    space.write("wrong.c", "main() { puts(\"3\"); }");
    const auto slowest = [&](const std::string& file) {
        return space.judge(
            {"stress", "sum", file, "--slowest", "--generator", "gen.py", "--for", "0.3"});
    };
    const Finished found = slowest("right.c");
    CHECK_SAYS(found, 0, "% of the limit");
    CHECK(has(found.out, "its output was not checked"));
    CHECK_SAYS(slowest("wrong.c"), 1, "WA  fixed/b");
    space.write("exits.py", sum_in_python + "\nexit(3)");
    CHECK_SAYS(space.judge({"stress", "sum", "exits.py", "--slowest", "--generator", "gen.py",
                            "--for", "0.1", "--ignore-exit"}),
               0, "% of the limit");
    space.write("gen.py", "print(7, 7)");
    CHECK_SAYS(slowest("right.c"), 3, "made an invalid case");
}

TEST_CASE("--slowest gives an interactor its answer, and counts sleep") {
    const Space space;
    space.write("talk.py",
                "import sys\nprint(open(sys.argv[1]).read(), flush=True)\n"
                "exit(42 if input() == open(sys.argv[2]).read().strip() else 43)");
    space.write("gen.py", "print(1, 5)");
    space.write("sleeps.py", "import time\ntime.sleep(0.4)\n" + sum_in_python);
    space.write("plain.py", sum_in_python);
    const Judged judged =
        space.report({"stress", "sum", "sleeps.py", "--slowest", "--for", "0.1", "--generator",
                      "gen.py", "--reference", "plain.py", "--interactor", "talk.py"});
    CHECK_SAYS(judged, 0, "% of the limit");
    CHECK(judged.json.value()["time_ms"].number(0, 1e9) > 200);
}

}  // namespace judge::test
