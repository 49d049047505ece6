// What an audit learns of a problem's cases from mutants.
#include <csignal>

#include "support/files.hpp"
#include "tests/support/audited.hpp"
#include "tests/support/package.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/wide_list.hpp"

namespace judge::test {
namespace {

void check_fates_add_up(const Judged& audit) {
    std::int64_t sum = 0;
    for (const char* fate :
         {"caught", "holes", "survived", "suspected", "stopped", "same_program", "not_compiled"})
        sum += mutants(audit, fate);
    CHECK(sum == mutants(audit, "tried"));
}

const std::string sum_with_branch =
    "main(a, b) { scanf(\"%d %d\", &a, &b); printf(\"%d\", a < 30 ? a + b : b + a); }";

}  // namespace

TEST_CASE("saved cases close the holes, and catch wrong solutions that the audit never saw") {
    const WideList space;
    const Strings slips = {"if (i && x == best) at = i;", "if (!x) continue;",
                           "if (i == 1) best = x, at = 1;", "if (i && i == n - 1) break;"};
    const auto verdict_with = [&](const std::string& slip) {
        space.write("a.c", replace_all(WideList::first_largest, "/*slip*/", slip));
        return space.report({"run", "list", "a.c"}).verdict();
    };
    for (const std::string& slip : slips) REQUIRE(verdict_with(slip) == "AC");

    const Judged audit = space.report({"audit", "list", "--save", "--for", "100"});
    CHECK_SAYS(audit, 0, "new cases close");
    CHECK(has(findings(audit, "cases", "hole"), "right.c:5:21: comparison `>` to `>=`"));
    CHECK(has(audit.all(), "+ if (!i || x >= best) best = x, at = i;"));
    CHECK(mutants(audit, "tried") == mutants(audit, "total"));
    check_fates_add_up(audit);
    CHECK(list_folder(space / "cases/list/regression").size() <= 2 * 10);

    for (const std::string& slip : slips) CHECK_MESSAGE(verdict_with(slip) == "WA", slip);
    CHECK_VERDICT(space.report({"run", "list"}), "AC");
}

TEST_CASE("a hole stands until it is saved, and its mutant really passes the cases") {
    const Space space;
    space.write("solutions/sum/sum.c", sum_with_branch);
    space.write("generator.c", "main() { puts(\"40 2\"); }");
    const Strings call =
        split_words("audit sum --generator generator.c --cache-dir cache --for 20");
    const auto cache_entries = [&] { return list_files_below(space / "cache").size(); };
    CHECK_SAYS(space.judge({"audit", "sum", "--generator", "generator.c", "--cache-dir", "cache",
                            "--for", "0"}),
               0, "no mutant was tried");
    const std::size_t entries_before = cache_entries();

    const Judged audit = space.report(call);
    CHECK_SAYS(audit, 1, "1 hole stands");
    CHECK(cache_entries() == entries_before);
    CHECK(list_folder(space / "cache/tmp").empty());
    CHECK_FALSE(fs::exists(space / "cases/sum/regression"));
    CHECK(audit.json.value()["kind"].text() == "audit");
    CHECK(has(audit.all(), "perhaps harmless"));

    const JsonValue hole = audit.json.value()["findings"].items().at(0);
    CHECK(hole["input"].text() == "40 2\n");
    CHECK(has(hole["changed_line"].text(), ": b - a)"));
    CHECK_VERDICT(space.try_sum("mutant.c", hole["changed_line"].text()), "AC");

    Strings saving = call;
    saving.emplace_back("--save");
    CHECK_SAYS(space.judge(saving), 0, "new cases close 1 hole");
    CHECK_VERDICT(space.try_sum("mutant.c", hole["changed_line"].text()), "WA");
}

TEST_CASE("an accepted solution that the search breaks is a hole that no saved case closes") {
    const Space space;
    space.write("right.c", sum_in_c);
    space.write("solutions/sum/weak.c", replace_all(sum_with_branch, "b + a", "0"));
    space.write("generator.c", "main() { puts(\"40 2\"); }");
    const Judged audit = space.report(
        {"audit", "sum", "--generator", "generator.c", "--reference", "right.c", "--save"});
    CHECK_SAYS(audit, 1, "weak.c is accepted, and gets WA on this input");
    CHECK(mutants(audit, "holes") == 0);
    CHECK_VERDICT(space.report({"run", "sum"}), "WA");
}

TEST_CASE("a mutant that loops for ever is stopped long before the time limit") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"limits": {"time_s": 3000}})");
    space.write("solutions/sum/sum.c",
                "main(a, b) { scanf(\"%d %d\", &a, &b); for (volatile v = a; v;) { v = 0; } "
                "printf(\"%d\", a + b); }");
    const Judged audit = space.report({"audit", "sum", "--for", "600"});
    CHECK_SAYS(audit, 0, "stopped as far slower");
    CHECK(mutants(audit, "tried") == mutants(audit, "total"));
    check_fates_add_up(audit);
}

TEST_CASE("mutants are built and judged in each language that has changes") {
    const std::vector<std::array<std::string, 3>> solutions = {
        {"python3", "a.py", "a, b = map(int, input().split())\nprint(a + b)"},
        {"g++", "a.cpp", "#include <cstdio>\n" + replace_all(sum_in_c, "long a", "long long a")},
        {"node", "a.js",
         "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ')\n"
         "console.log(Number(a) + Number(b))"},
        {"java", "A.java",
         "class A { public static void main(String[] x) { var s = new java.util.Scanner(System.in);"
         "System.out.println(s.nextByte() + s.nextByte()); } }"},
        {"rustc", "a.rs",
         "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();"
         "let (a, b) = s.trim().split_once(' ').unwrap();"
         "println!(\"{}\", a.parse::<u8>().unwrap() + b.parse::<u8>().unwrap()); }"}};
    for (const auto& solution : solutions) {
        if (!available(solution[0])) continue;
        const Space space;
        space.write(solution[1], solution[2]);
        const Judged audit = space.report({"audit", "sum", solution[1], "--for", "20"});
        INFO(audit);
        CHECK(audit.code == 0);
        CHECK(mutants(audit, "caught") > 0);
        CHECK(mutants(audit, "not_compiled") == 0);
    }
}

TEST_CASE("a workspace adds changes of its own, and a mistake in them is named") {
    const Space space;
    space.write("solutions/sum/sum.sh", "read a b; echo $((a + b))");
    CHECK(has(findings(space.report({"audit", "sum"}), "cases", "warning"), "\"mutations\""));

    space.write(
        "languages.json",
        R"({"languages": {"bash": {"mutations": ["mutations/common.json", "mine.json"]}}})");
    space.write("mine.json",
                R"({"changes": [{"kind": "swap", "find": ["a b"], "into": ["b a"]}]})");
    CHECK_SAYS(space.judge({"audit", "sum"}), 0, "sum.sh:1:6: swap `a b` to `b a`");
    space.write("mine.json", R"({"changes": [{"kind": "swap", "fnd": ["a b"]}]})");
    CHECK_SAYS(space.judge({"audit", "sum"}), 2, "did you mean \"find\"");
}

TEST_CASE("a package and a folder of pairs are audited, and nothing is written unasked") {
    const Package package(new_version);
    package.add_case("sample/1", "3 0\n", "3\n");
    package.add_case("secret/2", "42 0\n", "42\n");
    package.write("pairs/1.in", "3 0");
    package.write("pairs/1.out", "3");
    package.write("generator.c", "main() { puts(\"40 2\"); }");
    const std::size_t files = list_files_below(package / "p").size();

    CHECK_SAYS(package.judge({"audit", "p"}), 0, "could not tell");
    CHECK_SAYS(package.judge({"audit", "p", "--generator", "generator.c", "--for", "10"}), 1,
               "`+` to `-`");
    CHECK_SAYS(package.judge({"audit", "pairs", "--generator", "generator.c", "--reference",
                              "p/submissions/accepted/sum.c", "--for", "10"}),
               1, "`+` to `-`");

    CHECK(list_files_below(package / "p").size() == files);
}

TEST_CASE("Ctrl-C ends an audit with what it has, and leaves no mutant behind") {
    const Space space;
    const std::string name = unique_process_name();
    space.write("cases/sum/problem.json", R"({"limits": {"time_s": 3000}})");
    space.write("solutions/sum/sum.c",
                "main(a, b) { scanf(\"%d %d\", &a, &b); while (a > 99) "
                "prctl(15, \"" +
                    name + "\"), sleep(1); printf(\"%d\", a + b); }");
    space.write("right.c", sum_in_c);
    space.write("generator.c", "main() { puts(\"100 2\"); }");
    Process judge(space.command({"audit", "sum", "--generator", "generator.c", "--reference",
                                 "right.c", "--cache-dir", "cache"}),
                  space.call());
    REQUIRE(eventually([&] { return !processes_named(name).empty(); }));
    kill(judge.id(), SIGINT);
    CHECK_SAYS(judge.wait(), 130, "the audit was cut short");
    CHECK(list_folder(space / "cache/tmp").empty());
}

}  // namespace judge::test
