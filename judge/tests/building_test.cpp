// Compiling, the cache, and faults of a problem's own programs.
#include <sys/resource.h>

#include <deque>

#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// Changes a file and leaves its size and timestamp as they were.
void edit_in_secret(const fs::path& file, std::string_view from, std::string_view to) {
    const auto time = fs::last_write_time(file);
    write_file(file, replace_all(read(file), from, to));
    fs::last_write_time(file, time);
}

void add_generated_group(const Space& space, const std::string& generator) {
    space.write(
        "cases/sum/problem.json",
        R"({"reference": "plain.c", "generated": [{"group": "random", "count": 3, "sizes": [1, 3]}]})");
    space.write("solutions/sum/plain.c", sum_in_c);
    space.write("generators/sum.c", "#include <stdio.h>\n" + generator);
}

const std::string pairs_generator = "int main(int c, char** v) { printf(\"%s 5\\n\", v[2]); }";

}  // namespace

TEST_CASE("C++ compiles as golfers expect") {
    const Space space;
    CHECK_VERDICT(space.try_sum("a.cpp",
                                "#import<iostream>\nmain(){long "
                                "a,b;std::cin>>a>>b;typeof(a)c[a];std::cout<<(a?:0)+b;}"),
                  "AC");
    CHECK_VERDICT(space.try_sum("a.c", "a,b;main(){scanf(\"%d%d\",&a,&b);printf(\"%d\",a+b);}"),
                  "AC");
}

TEST_CASE("a golfed C++ function may leave out its return") {
    CHECK_VERDICT(
        Space().try_sum(
            "a.cpp", "#import<iostream>\nint a,b;f(){std::cout<<a+b;}main(){std::cin>>a>>b;f();}"),
        "AC");
}

TEST_CASE("the precompiled header changes no program's meaning") {
    const Space space;
    const std::string body = "int main(){long a,b;std::cin>>a>>b;std::cout<<a+b;}";
    CHECK_VERDICT(
        space.try_sum("a.cpp", "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n" + body),
        "AC");
    CHECK_VERDICT(space.try_sum("a.cpp", "#import<bits/stdc++.h>\n" + body), "AC");
    space.write("solutions/sum/run_time_error/a.cpp",
                "#define _GLIBCXX_ASSERTIONS\n#include <bits/stdc++.h>\n"
                "int main(){std::vector<int> v(1);v.reserve(9);v[5]=1;}");
    CHECK_VERDICT(space.report({"run", "sum"}), "RE");
}

TEST_CASE("a compile error names the user's file and line") {
    const Judged judged = Space().try_sum("my file.cpp", "int main() {\n  nope();\n}");
    CHECK(judged.verdict() == "CE");
    CHECK_SAYS(judged, 1, "my file.cpp:2:3: error");
}

TEST_CASE("a compile that never ends, or eats memory or disk, is CE") {
    const Space space;
    CHECK_SAYS(space.try_sum("zero.c", "#include \"/dev/zero\""), 1, "CE");
    CHECK_SAYS(space.try_sum("disk.c", "char a[1500000000] = {1}; int main() { return a[9]; }"), 1,
               "CE");
    space.write("languages.json", R"({"languages": {"c": {"compile_seconds": 1}}})");
    std::string macros = "#define A0 +1\n";
    for (int i = 1; i < 34; ++i) {
        macros += "#define A" + std::to_string(i) + " A" + std::to_string(i - 1) + " A" +
                  std::to_string(i - 1) + "\n";
    }
    CHECK_SAYS(space.try_sum("slow.c", macros + "#if A33\n#endif\n"), 1,
               "the compiler exceeded the time limit of 1 s");
}

TEST_CASE("a change is rebuilt, whatever the timestamps say") {
    const Space space;
    SUBCASE("the source") {
        CHECK_VERDICT(space.try_sum("a.c", sum_in_c), "AC");
        edit_in_secret(space / "a.c", "a+b", "a-b");
        CHECK_VERDICT(space.report({"run", "sum", "a.c"}), "WA");
    }
    SUBCASE("the flags, or the compiler") {
        const std::string source = replace_all(sum_in_c, "a+b", "a SIGN b");
        write_file(space / "tool/bin/mycc", "#!/bin/sh\nexec gcc \"$@\" -Dmain=main\n", 0755);
        space.write("languages.json",
                    R"({"languages": {"c": {"tools": [")" + (space / "tool/bin/mycc").native() +
                        R"("], "compile": [")" + (space / "tool/bin/mycc").native() +
                        R"(", "-DSIGN=+", "-o", "program", "{sources}"]}}})");
        CHECK_VERDICT(space.try_sum("a.c", source, {"--trust"}), "AC");
        edit_in_secret(space / "languages.json", "SIGN=+", "SIGN=-");
        CHECK_VERDICT(space.try_sum("a.c", source, {"--trust"}), "WA");
        edit_in_secret(space / "tool/bin/mycc", "-Dmain=main", "-DSIGN=+   ");
        fs::permissions(space / "tool/bin/mycc", fs::perms::all);
        CHECK_VERDICT(space.try_sum("a.c", source, {"--trust"}), "AC");
    }
    SUBCASE("a generator's header") {
        add_generated_group(space, "#include \"../cases/shared.h\"\nint main() { puts(PAIR); }");
        space.write("cases/shared.h", "#define PAIR \"1 1\"");
        CHECK(space.judge({"case", "sum", "random/000", "--answer"}).out == "2\n");
        edit_in_secret(space / "cases/shared.h", "1 1", "4 4");
        CHECK(space.judge({"case", "sum", "random/000", "--answer"}).out == "8\n");
    }
    SUBCASE("a checker's header") {
        space.write("check.c", "#include <code.h>\nint main() { return CODE; }");
        space.write("code.h", "#define CODE 42");
        CHECK_VERDICT(space.try_sum("a.c", sum_in_c, {"--checker", "check.c"}), "AC");
        edit_in_secret(space / "code.h", "42", "43");
        CHECK_VERDICT(space.try_sum("a.c", sum_in_c, {"--checker", "check.c"}), "WA");
    }
}

TEST_CASE("a damaged, shared or full cache gives no wrong verdict") {
    const Space space;
    add_generated_group(space, pairs_generator);
    const Strings arguments = {"run", "sum", "--cache-dir", "cache"};
    SUBCASE("cut short, then deleted") {
        CHECK_VERDICT(space.report(arguments), "AC");
        for (const fs::path& file : list_files_below(space / "cache"))
            fs::resize_file(file, fs::file_size(file) / 2);
        CHECK_VERDICT(space.report(arguments), "AC");
        fs::remove_all(space / "cache/builds");
        CHECK_VERDICT(space.report(arguments), "AC");
    }
    SUBCASE("shared by judges at once") {
        std::deque<Process> judges;
        for (int i = 0; i < 4; ++i) judges.emplace_back(space.command(arguments), space.call());
        for (Process& judge : judges) CHECK_SAYS(judge.wait(), 0, "5/5");
    }
    SUBCASE("full") {
        Call cramped = space.call();
        cramped.before_exec = [] {
            const rlimit little{4096, 4096};
            setrlimit(RLIMIT_FSIZE, &little);
        };
        space.write("a.py", sum_in_python + "#" + std::string(5000, 'x'));
        CHECK_SAYS(
            run(space.command({"run", "sum", "a.py", "--case", "fixed", "--cache-dir", "cache"}),
                cramped),
            2, "cannot write");
        CHECK_VERDICT(space.report({"run", "sum", "a.py", "--cache-dir", "cache"}), "AC");
    }
    SUBCASE("not a folder") {
        space.write("cache", "");
        CHECK_SAYS(space.judge(arguments), 2, "--cache-dir");
    }
}

TEST_CASE("a broken toolchain is not blamed on the solution") {
    const Space space;
    space.write("languages.json",
                R"({"languages": {"python": {"environment": ["PYTHONHOME=/nowhere"]},
                                                    "c": {"compile": ["{gcc}", "--no-such-flag"]}}})");
    CHECK_SAYS(space.try_sum("a.py", sum_in_python), 2, "fails on a trivial program");
    CHECK_SAYS(space.try_sum("a.c", sum_in_c), 2, "fails on a trivial program");
}

TEST_CASE("a checker that crashes, hangs, exits 0 or does not compile is JE") {
    const Space space;
    for (const char* body : {"__builtin_trap();", "return 0;", "sleep(30); return 42;", "not C"}) {
        space.write("check.c", std::string("int main() {") + body + "}");
        const Judged judged = space.try_sum("a.c", sum_in_c, {"--checker", "check.c"});
        CHECK(judged.verdict() == "JE");
        CHECK_SAYS(judged, 3, "the checker check.c");
    }
}

TEST_CASE("a failing generator, reference or validator is JE, which outranks a failing solution") {
    const Space space;
    add_generated_group(space, "int main() { fputs(\"oops\", stderr); return 1; }");
    CHECK_SAYS(space.try_sum("a.c", "int main() {}"), 3, "oops");
    add_generated_group(space, pairs_generator);
    space.write("solutions/sum/plain.c", "int main() { return 5; }");
    CHECK_SAYS(space.try_sum("a.c", sum_in_c), 3,
               "the reference solutions/sum/plain.c exited with code 5");
    add_generated_group(space, pairs_generator);
    space.write("cases/sum/validator.c", "int main() {}");
    CHECK_SAYS(space.try_sum("a.c", sum_in_c), 3, "must exit with 42 or 43");
    space.write("cases/sum/validator.c",
                "int main() { int a, b; scanf(\"%d%d\", &a, &b); return 42 + (b == 5); }");
    CHECK_SAYS(space.try_sum("a.c", sum_in_c), 3, "made an invalid case random/000");
}

TEST_CASE("a build that is made again under a running judge is the one that runs") {
    for (const char* level : {"full", "reduced"}) {
        const Space space;
        space.write("a.py", sum_in_python);
        if (has(space.judge({"run", "sum", "a.py", "--isolation", level}).err, "cannot give"))
            return skip("this machine lacks a level");
        const Process judge(space.command({"run", "sum", "a.py", "--watch", "--cache-dir", "cache",
                                           "--jobs", "1", "--isolation", level}),
                            space.call());
        REQUIRE(eventually([&] { return has(judge.output_so_far(), "waiting"); }));
        const std::size_t seen = judge.output_so_far().size();
        remove_tree(space / "cache/builds");
        space.write("a.py", sum_in_python);
        REQUIRE(eventually([&] { return has(judge.output_so_far().substr(seen), "waiting"); }));
        CHECK(has(judge.output_so_far().substr(seen), "2/2"));
    }
}

}  // namespace judge::test
