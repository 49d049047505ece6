// Programs as contestants really write them, with the toolchains that they really have.
#include "support/files.hpp"
#include "tests/support/c_program.hpp"
#include "tests/support/package.hpp"
#include "tests/support/samples.hpp"

namespace judge::test {
namespace {

struct Example {
    std::string tool;
    std::string file;
    std::string source;
};

const Strings first_case_only = {"--case", "fixed/a"};

Finished judge_with(const Space& space, const Strings& environment, const Strings& arguments) {
    Call call = space.call();
    append(call.environment, environment);
    return run(space.command(arguments), call);
}

}  // namespace

TEST_CASE("ONLINE_JUDGE is set as contest sites set it") {
    const std::string in_c = "#ifdef ONLINE_JUDGE\nint main() { puts(\"3\"); }\n#endif";
    for (const auto& [tool, file, source] : std::vector<Example>{
             {"gcc", "a.c", in_c},
             {"g++", "a.cpp", "#include <bits/stdc++.h>\n" + in_c},
             {"python3", "a.py", "import os; print(3 * ('ONLINE_JUDGE' in os.environ))"},
             {"node", "a.js", "if (process.env.ONLINE_JUDGE) console.log(3)"},
             {"rustc", "a.rs",
              "#[cfg(ONLINE_JUDGE)] fn main() { env!(\"ONLINE_JUDGE\"); print!(\"3\") }"},
             {"javac", "a.java",
              "class A { public static void main(String[] x) {"
              "if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.print(3); } }"},
             {"mcs", "a.cs",
              "#if ONLINE_JUDGE\nclass A { static void Main() { System.Console.Write(3); } "
              "}\n#endif"},
             {"ghc", "a.hs",
              "{-# LANGUAGE CPP #-}\n#ifdef ONLINE_JUDGE\nmain = print 3\n#endif"}}) {
        if (available(tool)) CHECK_VERDICT(Space().try_sum(file, source, first_case_only), "AC");
    }
}

TEST_CASE("a syntax error is CE in a language that is not compiled") {
    for (const auto& [tool, file, source] :
         std::vector<Example>{{"python3", "a.py", "x = 1\nprint(3 4)"},
                              {"pypy3", "a.pypy.py", "x = 1\nprint(3 4)"},
                              {"node", "a.js", "x = 1\nconsole.log(3 4)"},
                              {"ruby", "a.rb", "x = 1\nputs(3 4)"},
                              {"perl", "a.pl", "$x = 1;\nprint(3 4)"},
                              {"elixir", "a.exs", "x = 1\nIO.puts(3 4)"}}) {
        if (!available(tool)) continue;
        const Judged judged = Space().try_sum(file, source);
        CHECK_VERDICT(judged, "CE");
        CHECK_SAYS(judged, 1, file);
    }
    CHECK_FALSE(Package("name: p").fits("run_time_error/x.py", "print(3 4)"));

    // Perl runs this block while it checks, with no input.
    if (available("perl"))
        CHECK_VERDICT(Space().try_sum("a.pl", "BEGIN { $_ = <> or die } s/ /+/; print eval"), "AC");

    // An entry with its own way to run may know another syntax.
    const Space space;
    space.write("languages.json", R"({"languages": {"python": {"run": ["/bin/echo", "3"]}}})");
    CHECK_VERDICT(space.try_sum("a.py", "print 3", first_case_only), "AC");
}

TEST_CASE("Java starts the class that the file or the package names") {
    if (!available("javac")) return;
    const std::string two_mains = R"(class Brute { public static void main(String[] x) {} }
        class Sol { public static void main(String[] x) { System.out.print(3); } })";
    CHECK_VERDICT(Space().try_sum("Sol.java", two_mains, first_case_only), "AC");

    // Under another name it would be stored as accepted, and then fail.
    const Space space;
    space.write("Sol.java", two_mains);
    CHECK_SAYS(space.judge({"submit", "sum", "Sol.java", "--name", "mine"}), 1, "fixed/a");

    const Package package(new_version);
    package.write("p/submissions/submissions.yaml", "accepted/Brute.java: {entrypoint: Sol}");
    CHECK(package
              .with("accepted/Brute.java", two_mains,
                    {"--time-limit", "10", "--case", "sample"})["verdict"]
              .text() == "AC");
}

TEST_CASE("a JavaScript module is run as one") {
    if (!available("node")) return;
    const Space space;
    CHECK_VERDICT(space.try_sum("a.mjs",
                                "import fs from 'fs'; await 0; console.log(eval(fs.readFileSync(0, "
                                "'utf8').replace(' ', '+')))"),
                  "AC");
    CHECK_SAYS(space.judge({"submit", "sum", "a.mjs"}), 0, "solutions/sum/a.mjs");
    CHECK_SAYS(space.judge({"run", "sum"}), 0, "2/2");
}

TEST_CASE("a toolchain that the user puts before the system's works at both levels") {
    const Strings as_the_user = {"PATH=" + users_path()};
    for (const Sample& sample : samples) {
        const Finished found =
            run({"sh", "-c", "command -v \"$0\"", sample.tool}, {.environment = as_the_user});
        if (found.code != 0 || found.out.starts_with("/usr/bin/")) continue;
        const Space space;
        space.write(sample.file, sample.program);
        for (const std::string& level : confined_levels()) {
            CHECK_SAYS(
                judge_with(space, as_the_user, {"run", "sum", sample.file, "--isolation", level}),
                0, "2/2");
        }
    }
}

TEST_CASE("Python has the packages of the user's virtual environment, or the user's own") {
    const Space space;
    const Folder home;
    space.write("a.py", "import adder");
    const std::string where = "import site; print(site.getsitepackages()[0])";
    for (const std::string& path : Strings{users_path(), "/usr/bin"}) {
        const fs::path venv = space / ".venv [1]";
        REQUIRE(run({"python3", "-m", "venv", "--clear", "--without-pip", venv},
                    {.environment = {"PATH=" + path}})
                    .code == 0);
        write_file(fs::path(trim(run({venv / "bin/python3", "-c", where}).out)) / "adder.py",
                   sum_in_python);
        for (const std::string& level : confined_levels()) {
            CHECK_SAYS(judge_with(space, {"PATH=" + (venv / "bin").native() + ":/usr/bin"},
                                  {"run", "sum", "a.py", "--isolation", level}),
                       0, "2/2");
        }
    }
    const Strings at_home = {"HOME=" + home.path().native(), "PATH=/usr/bin"};
    const Finished own = run({"python3", "-m", "site", "--user-site"}, {.environment = at_home});
    CHECK_SAYS(judge_with(space, at_home, {"run", "sum", "a.py"}), 1, "No module named 'adder'");
    write_file(fs::path(trim(own.out)) / "adder.py", sum_in_python);
    CHECK_SAYS(judge_with(space, at_home, {"run", "sum", "a.py"}), 0, "2/2");
}

TEST_CASE("the system's numpy works") {
    if (run({"/usr/bin/python3", "-c", "import numpy"}).code != 0)
        return skip("numpy is not installed");
    const Space space;
    space.write("a.py", "import numpy; print(round(numpy.linalg.det(numpy.diag([1, 3]))))");
    for (const std::string& level : confined_levels()) {
        CHECK_SAYS(judge_with(space, {"PATH=/usr/bin"},
                              {"run", "sum", "a.py", "--case", "fixed/a", "--isolation", level}),
                   0, "1/1");
    }
}

TEST_CASE("standard input can be mapped shared, on old kernels too") {
    // Those refuse it if the sealed file is open for writing.
    CHECK_VERDICT(
        try_c(doing("if ((fcntl(0, F_GETFL) & O_ACCMODE) != O_RDONLY) return 1;"
                    "if (*(char*)mmap(0, 1 << 20, PROT_READ, MAP_SHARED, 0, 0) != '1') return 2")),
        "AC");
}

TEST_CASE("a function that is missing is named on the verdict's line") {
    const Space space;
    space.add_problem("dots-and-boxes");
    for (const auto& [tool, file, source] : std::vector<Example>{
             {"python3", "a.py", "def dotsandboxes(m): pass"},
             {"node", "a.js", "function dots(m) {}"},
             {"mcs", "a.cs", "class Kata { static int[] DotsAndBoxes(int[][] m) => null; }"},
             {"elixir", "a.ex", "defmodule Kata do def dots_and_boxes(_), do: 1 end"}}) {
        if (!available(tool)) continue;
        space.write(file, source);
        const Judged judged = space.report(
            {"run", "dots-and-boxes", file, "--style", "function", "--case", "fixed/example"});
        INFO(judged);
        CHECK(judged.verdict() == "RE");
        CHECK(has(replace_all(lower_case(judged.message()), "_", ""), "dotsandboxes"));
    }
}

TEST_CASE("-U takes a macro away, and what is typed holds against a judge.json") {
    const Space space;
    space.write("a.c",
                "main() {\n#ifdef ONLINE_JUDGE\nputs(\"judge\");\n#endif\n"
                "#ifdef LOCAL\nputs(\"local\");\n#endif\n}");
    space.write("a.sh", "echo \"[$ONLINE_JUDGE]\"");
    space.write("judge.json", R"({"define": ["LOCAL=1"], "undefine": ["ONLINE_JUDGE"]})");
    CHECK(space.judge({"try", "a.c"}).out == "local\n");
    CHECK(space.judge({"try", "a.c", "-U", "LOCAL", "-D", "ONLINE_JUDGE"}).out == "judge\n");
    CHECK(space.judge({"try", "a.sh"}).out == "[]\n");
    CHECK_SAYS(space.judge({"try", "a.c", "-U", "A=1"}), 2, "must be a name");
}

TEST_CASE("a debug build allows an allocator of one's own, and an array that is mostly untouched") {
    CHECK_VERDICT(Space().try_sum("a.cpp", R"(#include <cstdio>
        int arena[600000000]; unsigned long used;
        void* operator new(unsigned long size) { return arena + (used += 4 * size); }
        void operator delete(void*) noexcept {}
        int main() { int *a = new int, *b = new int[2]; scanf("%d %d", a, b);
                     printf("%d", *a + *b); delete a; delete[] b; })",
                                  {"--debug"}),
                  "AC");
}

TEST_CASE("a bundle tells each header how deep it was, and is refused where none can be made") {
    const Space space;
    space.write("inner.h", "#ifdef __INCLUDE_LEVEL__\nint inner = __INCLUDE_LEVEL__;\n#endif\n");
    space.write("outer.h",
                "#include \"inner.h\"\nchar* name = \"__INCLUDE_LEVEL__\";\n"
                "#if !__INCLUDE_LEVEL__\nmain() {}\n#endif\n");
    space.write("a.c",
                "#include \"outer.h\"\n"
                "main() { printf(\"%d %d %s\", __INCLUDE_LEVEL__, inner, name); }");
    space.write("site/a.c", space.judge({"bundle", "a.c"}).out);
    CHECK(space.judge({"try", "site/a.c"}).out == "0 2 __INCLUDE_LEVEL__");
    space.write("a.rs", "mod lib;");
    CHECK_SAYS(space.judge({"bundle", "a.rs"}), 2, "cannot join");
}

}  // namespace judge::test
