// The user's own headers and modules, -I, -D and --std, and judge bundle.
#include <csignal>

#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// Prints add(a, b), after these lines.
std::string adding_with(const std::string& lines) {
    return "#include <stdio.h>\n" + lines +
           "\nint main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", add(a, b)); "
           "}\n";
}

const std::string add_header = "static long add(long a, long b) { return a + b; }\n";
const std::string adding_in_python = "print(add(*map(int, input().split())))\n";

/// Judges the file, and then its bundle from a folder where nothing else is.
void check_with_bundle(const Space& space, const std::string& file, const Strings& options = {}) {
    Strings words = {"run", "sum", file};
    append(words, options);
    CHECK_SAYS(space.judge(words), 0, "2/2");
    words.erase(words.begin());
    words.front() = "bundle";
    const Finished bundled = space.judge(words);
    INFO(bundled);
    REQUIRE(bundled.code == 0);
    CHECK_VERDICT(space.try_sum("alone/whole" + fs::path(file).extension().native(), bundled.out),
                  "AC");
}

}  // namespace

TEST_CASE("headers are found as the compiler finds them, and bundled") {
    const Space space;
    space.write("lib/add.h", "#pragma once\n#include \"detail/twice.h\"\n" + add_header);
    space.write("lib/detail/twice.h",
                "#ifndef T\n#define T\n#include \"../add.h\"\nstruct once {};\n#endif");
    space.write("lib/acl/all", "// like a standard header\n#include \"add.h\"\n");
    for (const char* folder : {"A", ".git"}) fs::create_directories(space / folder);
    fs::create_directory_symlink(space / "lib", space / "A/linked");
    const std::string add = "#include \"../lib/add.h\"\n";
    for (const std::string& lines :
         Strings{"#include \"../lib/add.h\"\n#include \"../lib/detail/twice.h\"",
                 "#include \"linked/add.h\"\n  #  include \"../lib/add.h\" // the same file",
                 "#include \"" + (space / "lib/add.h").native() + "\"",
                 "#ifdef LOCAL\n" + add + "#include \"absent.h\"\n#endif\n" + add,
                 "/*\n#include \"absent.h\"\n*/\n#if __has_include(\"../lib/add.h\")\n" + add +
                     "#endif"}) {
        INFO(lines);
        space.write("A/a.c", adding_with(lines));
        check_with_bundle(space, "A/a.c");
    }
    space.write("A/b.c", adding_with("#include <acl/all>"));
    CHECK_SAYS(space.judge({"run", "sum", "A/b.c"}), 1, "name the folder that holds it with -I");
    check_with_bundle(space, "A/b.c", {"-Ilib"});
    CHECK_SAYS(space.judge({"run", "sum", "A/b.c", "-I", "absent"}), 2,
               "--include must be a folder");
}

TEST_CASE("a header with no guard is written out each time, and one that Windows saved works") {
    const Space space;
    space.write("term.inc", "+ TERM\n");
    space.write("add.h",
                "\xEF\xBB\xBF#pragma once\r\nstatic long add(long a, long b) { return 0\r\n"
                "#define TERM a\r\n#include \"term.inc\"\r\n#undef TERM\r\n"
                "#define TERM \\\r\n b\r\n#include \"term.inc\"\r\n; } // no last newline");
    space.write("a.c", adding_with("#include \"add.h\"\n#include \"add.h\""));
    check_with_bundle(space, "a.c");
}

TEST_CASE("a program beside the source never hides a system header") {
    const Space space;
    fs::copy("/bin/true", space / "cstdio");
    space.write("stdio.h", "#error not the system's");
    CHECK_VERDICT(space.try_sum("a.cpp", "#include <cstdio>\n" + adding_with(add_header)), "AC");
}

TEST_CASE("an edit to a header rebuilds, and an error in it has its own name") {
    const Space space;
    space.write("lib/add.h", add_header);
    const std::string source = adding_with("#include \"lib/add.h\"");
    const Judged right = space.try_sum("a.c", source);
    space.write("lib/add.h", "static long add(long a, long b) { return a * b; }");
    const Judged wrong = space.try_sum("a.c", source);
    CHECK_VERDICT(right, "AC");
    CHECK_VERDICT(wrong, "WA");
    CHECK(right.result()["source_hash"].text() != wrong.result()["source_hash"].text());
    space.write("lib/add.h", "\nnot C at all");
    CHECK(space.try_sum("a.c", source).message().starts_with("lib/add.h:2:"));
}

TEST_CASE("--watch follows a local file from before it exists") {
    const Space space;
    space.write("a.py", "from lib import add\n" + adding_in_python);
    Process judge(space.command({"run", "sum", "a.py", "--watch"}), space.call());
    const auto shows = [&](const char* text) {
        return eventually([&] { return has(judge.output_so_far(), text); });
    };
    REQUIRE(shows("waiting for a save"));
    space.write("deeper.py", "add = lambda a, b: 77");
    space.write("lib.py", "from deeper import add");
    CHECK(shows("got \"77\""));
    space.write("deeper.py", "add = lambda a, b: a + b");
    CHECK(shows("2/2"));
    kill(judge.id(), SIGINT);
    CHECK(judge.wait().code < 128);
}

TEST_CASE("-D and --std reach the compiler, and the command that repeats a failure") {
    const Space space;
    const std::string source =
        adding_with("#define add(a, b) (a OP b) + (__STDC_VERSION__ != 199901)");
    CHECK_VERDICT(space.try_sum("a.c", source, {"-DOP=+", "--std", "c99"}), "AC");
    CHECK_VERDICT(space.try_sum("a.c", source, {"-D", "OP=+", "--std=99"}), "AC");
    CHECK_SAYS(space.try_sum("a.c", source, {"-DOP=+", "-DLOCAL"}), 1,
               "a.c --define OP=+ --define LOCAL --case");
    CHECK(space.judge({"bundle", "a.c", "-DOP=+", "-DX"})
              .out.starts_with("#define OP +\n#define X 1\n"));
    CHECK_SAYS(space.try_sum("a.c", source, {"--std", "c11 -o x"}), 2, "--std must be");
    CHECK_SAYS(space.try_sum("a.c", source, {"-D", "1x"}), 2, "--define must be");
    CHECK_SAYS(space.try_sum("a.c", source, {"-std=c11"}), 2, "did you mean \"--std\"");
}

TEST_CASE("modules and packages are followed and bundled, and the standard ones come first") {
    const Space space;
    space.write("lib/ds/__init__.py", "");
    space.write("lib/ds/tree.py",
                "from . import base\nfrom .base import zero\nadd = lambda a, b: a + b + zero");
    space.write("lib/ds/base.py", "zero = len('''\\\\ \xC3\xA9\\'''') - 4\r\n");
    space.write("lib/ds/unused.py", "never_bundled");
    space.write("A/solution.py", "import bisect");
    space.write("A/bisect.py", "raise Exception('not the standard one')");
    space.write("A/a.py",
                "#!/usr/bin/python3\nfrom __future__ import annotations\nimport sys, solution\n"
                "from ds import (  # a list\n  tree as t,\n)\nadd = t.add\n" +
                    adding_in_python);
    check_with_bundle(space, "A/a.py", {"-I", "lib"});
    CHECK(!has(read(space / "alone/whole.py"), "never_bundled"));
}

TEST_CASE("a function may have local files too") {
    const Space space;
    space.add_problem("dots-and-boxes");
    space.write("score.hpp", "constexpr int score = 1016;");
    space.write("a.cpp",
                "#include <vector>\n#include \"score.hpp\"\n"
                "std::pair<int, int> dots_and_boxes(auto) { return {score, 0}; }");
    space.write("score.py", "value = 1016");
    space.write("a.py", "import score\ndots_and_boxes = lambda _: (score.value, 0)");
    for (const std::string file : {"a.cpp", "a.py"})
        CHECK_SAYS(space.judge({"run", "dots-and-boxes", file, "--case", "fixed"}), 1,
                   "got \"1016\"");
}

TEST_CASE("no include leads to an answer, another solution or a private file") {
    const Space space;
    space.write("cases/sum/fixed/hidden.h", "3");
    space.write("solutions/sum/theirs.h", "3");
    space.write("pack/problem.yaml", "");
    space.write("pack/data/secret/notes.h", "3");
    space.write("solutions/sum/other.c", "3");
    space.write("home/id_key", "# include your keys below\n3");
    space.write("home/notes.txt", "#define X\n3");
    fs::create_symlink("cases/sum/fixed/a.ans", space / "answer.h");
    fs::create_symlink("home/id_key", space / "key.h");
    for (const std::string path :
         {"cases/sum/fixed/a.ans", "cases/sum/fixed/hidden.h", "solutions/sum/theirs.h",
          "pack/data/secret/notes.h", "solutions/sum/other.c", "home/id_key", "home/notes.txt",
          "answer.h", "key.h"}) {
        for (const std::string& name : {path, (space / path).native()}) {
            INFO(name);
            const Judged judged = space.try_sum(
                "a.c", "main() { printf(\"%d\",\n#include \"" + name + "\"\n); }", {"-I", "."});
            CHECK_VERDICT(judged, "CE");
            CHECK(has(judged.message(), "is left out, since it"));
        }
        CHECK_SAYS(space.judge({"bundle", "a.c"}), 2, "cannot be bundled");
    }
}

TEST_CASE("no import does either, nor reaches the files of a folder that is judged") {
    const Space space;
    space.write("solutions/sum/plain.py", sum_in_python);
    space.write("brute.py", sum_in_python);
    CHECK_SAYS(space.try_sum("a.py", "import plain", {"-I", "solutions/sum"}), 1,
               "lies among a problem's data");
    CHECK_SAYS(space.try_sum("a.py", "import solutions.sum.plain"), 1,
               "lies among a problem's data");
    CHECK_SAYS(space.try_sum("a.py", "import brute", {"--reference", "brute.py"}), 1,
               "is another program of this call");

    for (const std::string name : {"abc/tests/1.in", "abc/tests/1.out"}) space.write(name, "3");
    for (const std::string name : {"abc/tests/key.py", "abc/key.py"}) space.write(name, "print(3)");
    space.write("outside.py", "import abc_key");
    fs::create_symlink("abc/key.py", space / "abc_key.py");
    space.write("abc/inside.py", "import tests.key");
    space.write("abc/own.py", "import key");
    CHECK_SAYS(space.judge({"run", "abc", "outside.py"}), 1, "lies among a problem's data");
    CHECK_SAYS(space.judge({"run", "abc/inside.py"}), 1, "tests/key.py is left out");
    CHECK_SAYS(space.judge({"run", "abc/own.py"}), 0, "1/1");
}

TEST_CASE("a stored or submitted solution has no local files, and is told to bundle") {
    const Space space;
    space.write("add.h", add_header);
    space.write("a.c", adding_with("#include \"add.h\""));
    space.write("lib.py", "add = lambda a, b: a + b");
    space.write("a.py", "from lib import add\n" + adding_in_python);
    CHECK_SAYS(space.judge({"submit", "sum", "a.c"}), 1, "if add.h is yours, bundle it");
    CHECK_SAYS(space.judge({"submit", "sum", "a.py"}), 1, "judge bundle FILE");
    CHECK(fs::is_empty(space / "solutions/sum"));

    space.write("solutions/sum/b.c", adding_with("#include \"../../add.h\""));
    CHECK_SAYS(space.judge({"run", "sum"}), 1, "bundle it");
    CHECK_SAYS(space.judge({"run", "sum", "solutions/sum/b.c"}), 1, "bundle it");
}

TEST_CASE("a brute force uses the same library as the solution") {
    const Space space;
    fs::create_directory(space / ".git");
    space.write("lib/add.h", add_header);
    space.write("A/brute.c", adding_with("#include \"../lib/add.h\""));
    space.write("A/gen.py", "import pair\nprint(pair.text)");
    space.write("A/pair.py", "text = '4 5'");
    space.write("A/a.py", "print(8)");
    CHECK_SAYS(space.judge({"stress", "A/a.py", "--generator", "A/gen.py", "--reference",
                            "A/brute.c", "--shrink-for", "0"}),
               1, "expected \"9\", got \"8\"");
}

TEST_CASE("bench --against takes the headers of that commit too") {
    const Space space;
    space.write("add.h", "static long add(long a, long b) { return 77; }");
    space.write("a.c", adding_with("#include \"add.h\""));
    const std::string commit =
        "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a";
    REQUIRE(run({"sh", "-c", commit}, space.call()).code == 0);
    space.write("add.h", add_header);
    CHECK_SAYS(space.judge({"bench", "sum", "a.c", "--against", "HEAD", "--for", "0.1"}), 1,
               "got \"77\"");
}

TEST_CASE("bundle says what it cannot join") {
    const Space space;
    space.write("a.c", "#include \"absent.h\"\n");
    CHECK_SAYS(space.judge({"bundle", "a.c"}), 2, "a.c includes absent.h, which is not found");
    space.write("a.c", "#include <site/library>\n");
    CHECK_SAYS(space.judge({"bundle", "a.c"}), 0, "warning: a.c includes site/library");
    space.write("loop.h", "#include \"loop.h\"\n");
    space.write("a.c", "#include \"loop.h\"\n");
    CHECK_SAYS(space.judge({"bundle", "a.c"}), 2, "loop.h includes itself");
    for (int level = 0; level < 40; ++level) {
        const std::string next = "#include \"h" + std::to_string(level + 1) + ".h\"\n";
        space.write("h" + std::to_string(level) + ".h",
                    level < 39 ? next + next : std::string(999, ';'));
    }
    space.write("a.c", "#include \"h0.h\"\n");
    CHECK_SAYS(space.judge({"bundle", "a.c"}), 2, "over the limit of 4 MiB");
}

}  // namespace judge::test
