// The --html pages. All are written first, and then browser_test.py looks at them, since starting
// Chromium takes longer than the checks of most pages.

#include <list>

#include "tests/support/long_report.hpp"
#include "tests/support/scored.hpp"
#include "tests/support/sized.hpp"

namespace judge::test {
namespace {

// browser_test.py knows how these must look.
const std::string hostile_name = "<img src=x onerror=alert(1)>\x1b[31m\xff.py";
const std::string hostile_source = R"(# </script><script>alert(2)</script><!-- {json}
import sys
sys.stdout.buffer.write(b"</script><img src=x onerror=alert(3)>\x1b[2J\xff\x00 end\n")
sys.stderr.buffer.write(b"<svg onload=alert(4)>\x1b]0;title\x07\xc3\n")
)";

void write_page(const Space& space, Strings arguments, int exit_code) {
    append(arguments, {"--html", "page.html"});
    const Finished finished = space.judge(arguments);
    INFO(finished);
    CHECK(finished.code == exit_code);
    space.write("terminal.txt", finished.out);
}

void add_one_of_each_kind(const Space& space) {
    space.write("solutions/sum/right.py", sum_in_python);
    space.write("solutions/sum/right_but_long.py", sum_in_python + "\n# and a remark\n");
    space.write("solutions/sum/" + hostile_name, hostile_source);
    space.write("solutions/sum/wrong_answer/three.py", "print(3)");
    space.write("solutions/sum/unfinished.cpp", "#error <b>unfinished</b>\n");
}

/// A run's page opens its failures, and shows hostile text as text.
void write_run_page(const Space& space) {
    add_one_of_each_kind(space);
    space.write("cases/sum/problem.json",
                R"({"format": 1, "title": "<i>Sum</i>", "visualizer": "visualizer.py"})");
    space.write("cases/sum/visualizer.py",
                R"py(print('<svg xmlns="http://www.w3.org/2000/svg" width="70" height="30" '
      'onload="alert(5)"><script>alert(6)</script></svg>'))py");
    write_page(space, {"run"}, 1);

    const std::string page = read(space / "page.html");
    CHECK(has(page, "default-src 'none'"));
    for (const char* raw : {"<img src=x", "<script>alert", "<!--", "\x1b", "\xff"}) {
        CHECK_FALSE(has(page, raw));
    }
}

/// A page shows scores by group, and ranks by them.
void write_scored_page(const ScoredPackage& package) {
    package.add_usual_settings();
    package.write("p/submissions/partially_accepted/small.c", sum_up_to(9));
    write_page(package, {"run", "p"}, 0);
}

/// A page says why points were lost, and why a case was not run.
void write_points_page(const Space& space) {
    space.write("cases/sum/problem.json", R"({"checker": "checker.c",
        "groups": {"fixed": {"points": 100}, "more": {"points": 0, "needs": ["fixed"]}}})");
    space.write("cases/sum/more/c.in", "0 0\n");
    space.write("cases/sum/more/c.ans", "0\n");
    space.write("cases/sum/checker.c", R"(#include <stdio.h>
main(int n, char** v) {
    chdir(v[3]);
    if (scanf("%d", &n) < 1) return 43;
    fprintf(fopen("score.txt", "w"), "%d", n);
    fprintf(fopen("judgemessage.txt", "w"), "<b>%d too short", 100 - n);
    return 42;
})");
    for (const std::string points : {"9", "30", "100"})
        space.write("solutions/sum/" + points + ".sh", "echo " + points);
    space.write("solutions/sum/wrong_answer/mute.sh", ":");
    write_page(space, {"run"}, 0);
    CHECK(has(read(space / "terminal.txt"), "fixed/a: <b>91 too short"));
    CHECK_SAYS(
        space.judge({"hack", "sum", "cases/sum/fixed/a.in", "--reference", "solutions/sum/100.sh"}),
        0, "with fewer points: 30.sh, 9.sh");
}

/// An interactive failure is shown by its dialogue alone, whether or not it was expected.
void write_dialogue_page(const Space& space) {
    space.write("cases/sum/problem.json", R"({"interactor": "interactor.sh"})");
    space.write("cases/sum/interactor.sh", "echo ping; read reply; exit 43");
    space.write("solutions/sum/wrong_answer/pong.sh", "read line; echo pong");
    write_page(space, {"run", "--keep-going"}, 0);
    space.write("generator.sh", "echo 1 2");
    CHECK_SAYS(space.judge({"stress", "sum", "solutions/sum/wrong_answer/pong.sh", "--generator",
                            "generator.sh", "--shrink-for", "0"}),
               1, "> pong");
}

/// A page of merged shards does without evidence and source.
void write_merged_page(const Space& space) {
    add_one_of_each_kind(space);
    space.judge({"run", "--shard", "1/2", "--json", "1.json"});
    space.judge({"run", "--shard", "2/2", "--json", "2.json"});
    write_page(space, {"merge", "1.json", "2.json"}, 1);
}

/// A page shows a judge error and a skipped solution.
void write_fault_page(const Space& space) {
    space.write("cases/sum/problem.json", R"({"format": 1, "checker": "checker.py"})");
    space.write("cases/sum/checker.py", "raise SystemExit('<u>broken</u>')");
    space.write("solutions/sum/right.py", sum_in_python);
    space.write("languages.json", R"({"format": 1, "languages": {"absent": {
        "name": "Absent", "extensions": [".absent"], "tools": ["no-such-interpreter"],
        "run": ["{no-such-interpreter}", "{dir}/{source}"]}}})");
    space.write("solutions/sum/other.absent", "?");
    write_page(space, {"run"}, 3);
}

/// A page says what it cuts short, and what it leaves out to stay small.
void write_crowded_page(const Space& space) {
    std::string lines;
    for (int line = 1; line <= 5000; ++line) lines += std::to_string(line) + " \xc3\xa9\n";
    for (int i = 100; i < 600; ++i) {
        space.write("cases/sum/long/" + std::to_string(i) + ".in", std::to_string(i) + "\n");
        space.write("cases/sum/long/" + std::to_string(i) + ".ans", lines);
    }
    // Each output is unlike any other, and its control codes take five times the room in the page.
    space.write("solutions/sum/noisy.c", R"(#include <stdio.h>
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < 3000; ++i) printf("%d \xc3\xa9\n", i);
    printf("3000 \xc3\xa8\n%d\n", n);
    for (int i = 0; i < 8000; ++i) putchar(1);
})");
    write_page(space, {"run", "sum", "--case", "long", "--keep-going", "--compare", "exact"}, 1);
    CHECK(read(space / "page.html").size() < 18'000'000);
}

/// A page gives exact copies, the ends of logs, a ranking and a way to every picture.
void write_working_page(const Space& space) {
    fs::remove_all(space / "cases/sum/fixed");
    for (int i = 10; i < 34; ++i) {
        space.write("cases/sum/drawn/" + std::to_string(i) + ".in", "1\u00a0\n\n\t2 \n");
        space.write("cases/sum/drawn/" + std::to_string(i) + ".ans", "3\n");
    }
    space.write("cases/sum/problem.json", R"({"visualizer": "draw.c"})");
    space.write("cases/sum/draw.c",
                R"(main() { puts("<svg xmlns='http://www.w3.org/2000/svg'/>"); })");
    space.write(
        "solutions/sum/loud one.c",
        "#include <stdio.h>\r\n\r\n\r\n// \x1b \\x1b\r\n"
        "main() { for (int i = 0; i < 40; ++i) fprintf(stderr, \"%*d\\n\", i ? 1 : 400, i); }");
    space.write("solutions/sum/short.py", "print(3)");
    space.write("solutions/sum/long.py", "x = 3\n\n\nprint(x)");
    space.write("solutions/sum/latin.c", "main() { puts(\"3\"); } // \xe9");
    write_page(space, {"run", "--keep-going"}, 1);
}

/// A page draws a long list a part at a time.
void write_long_page(const Space& space) {
    space.write("1.json", long_report(300, [](int n) { return "s" + std::to_string(n); }));
    write_page(space, {"merge", "1.json"}, 0);
}

/// The page of a stress run opens on the smallest failure.
void write_stress_page(const Space& space) {
    space.write("right.py", sum_in_python);
    space.write("generator.py", "print(5, 6)");
    space.write("mine.py", "pass");
    write_page(space,
               {"stress", "sum", "mine.py", "--generator", "generator.py", "--reference",
                "right.py", "--tolerance", "1e6", "--shrink-for", "0.1"},
               1);
}

/// The page of an audit marks the holes in the source, and shows hostile text as text.
void write_audit_page(const Space& space) {
    space.write("cases/sum/validator.c", "main() { return 42; }");
    space.write("solutions/sum/<b>sum.c",
                "// </script><script>alert(2)</script>\r\n"
                "main(a, b) { /* \xf0\x9f\x98\x80 \x1b */ scanf(\"%d %d\", &a, &b); "
                "printf(\"%d\", a < 30 ? a + b : b + a * 1); }\r\n");
    space.write("generator.c", "main() { printf(\"40 2%9000s\\n\", \"\"); }");
    write_page(space, {"audit", "sum", "--generator", "generator.c", "--for", "20"}, 1);
}

/// A benchmark's page plots the right solutions, and shows hostile text as text.
void write_bench_page(const Space& space) {
    space.write("right.c", sum_in_c);
    space.write("<b>right.py", sum_in_python);
    space.write(hostile_name, hostile_source);
    write_page(space, {"bench", "sum", "right.c", "<b>right.py", hostile_name, "--for", "1"}, 1);
}

/// The board's page ranks authors and solutions, and holds no source.
void write_board_page(const Space& space) {
    space.write("a.py", sum_in_python);
    space.write("b.py", sum_in_python + "# a secret trick");
    CHECK(space.judge({"submit", "sum", "a.py", "--author", "<b>red</b>"}).code == 0);
    CHECK(space.judge({"submit", "sum", "b.py", "--author", "</script>"}).code == 0);
    space.write("solutions/sum/c.c", sum_in_c);
    space.write("solutions/sum/" + hostile_name, hostile_source);
    write_page(space, {"board"}, 1);
    CHECK(!has(read(space / "page.html"), "secret trick"));
}

/// A benchmark's page draws how the cost grows.
void write_growth_page(const Space& space) {
    add_sized_problem(space);
    write_page(space, {"bench", "sized", "linear.c", "quadratic.c", "--instructions"}, 0);
}

/// Runs the command that the browser copied from the working page.
void check_copied_command(const Space& space) {
    const std::string command = read(space / "command.sh");
    REQUIRE(command.starts_with("judge "));
    CHECK_SAYS(run({"sh", "-c", shell_line({judge_binary()}) + command.substr(5)}, space.call()), 1,
               "drawn/33");
    CHECK(has(read(space / "case.html"), "data:image/svg+xml"));
}

/// The workspaces that hold the pages, each linked under the name of the class that checks it.
class Gallery {
public:
    const Space& add(const std::string& checks) { return link(checks, spaces_.emplace_back()); }

    const Space& link(const std::string& checks, const Space& space) {
        fs::create_directory_symlink(space.path(), links_ / checks);
        command_.push_back(checks);
        return space;
    }

    Finished look() const { return run(command_, {.folder = links_.path()}); }

private:
    Folder links_;
    std::list<Space> spaces_;
    Strings command_ = {"/usr/bin/python3", source_root() / "judge/tests/browser_test.py"};
};

}  // namespace

TEST_CASE("each kind of page, in a browser") {
    Gallery gallery;
    write_run_page(gallery.add("RunPage"));
    write_merged_page(gallery.add("MergedPage"));
    write_fault_page(gallery.add("FaultPage"));
    write_crowded_page(gallery.add("CrowdedPage"));
    write_long_page(gallery.add("LongPage"));
    write_points_page(gallery.add("PointsPage"));
    write_dialogue_page(gallery.add("DialoguePage"));
    write_stress_page(gallery.add("StressPage"));
    write_audit_page(gallery.add("AuditPage"));
    write_bench_page(gallery.add("BenchPage"));
    write_board_page(gallery.add("BoardPage"));
    if (available("valgrind")) write_growth_page(gallery.add("GrowthPage"));
    const ScoredPackage package;
    write_scored_page(package);
    gallery.link("ScoredPage", package);
    const Space& working = gallery.add("WorkingPage");
    write_working_page(working);

    if (!has_browser()) return;
    CHECK_SAYS(gallery.look(), 0, "\nOK\n");
    check_copied_command(working);
}

}  // namespace judge::test
