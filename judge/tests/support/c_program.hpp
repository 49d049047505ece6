#pragma once

#include "tests/support/space.hpp"

// Small C programs that do one thing to the sandbox.
namespace judge::test {

/// A C program that prints the right answer to fixed/a after doing something.
inline std::string doing(const std::string& statements, const std::string& functions = "") {
    std::string source = "#define _GNU_SOURCE\n";
    for (const char* header :
         {"fcntl", "pthread", "sched", "signal", "stdio", "stdlib", "string", "sys/epoll",
          "sys/mman", "sys/prctl", "sys/socket", "sys/wait", "time", "unistd"}) {
        source.append("#include <").append(header).append(".h>\n");
    }
    return source +
           "void touch(volatile char* p, long n) { for (long i = 0; i < n; i += 4096) p[i] = 1; }\n"
           "void spin(double s) { while (clock() < s * CLOCKS_PER_SEC); }\n" +
           functions + "\nint main() {" + statements + "; puts(\"3\"); }";
}

/// Judges it on fixed/a. With `--language forking` it may start processes.
inline Judged try_c(const std::string& source, const Strings& options = {},
                    const std::function<void()>& before_exec = {}) {
    const Space space;
    space.write("languages.json",
                R"({"languages": {"forking": {"like": "c", "processes": true}}})");
    space.write("a.c", source);
    Strings arguments = {"run", "sum", "a.c", "--case", "fixed/a"};
    append(arguments, options);
    return space.report(arguments, before_exec);
}

inline double first_case(const Judged& judged, const char* field) {
    return judged.result()["cases"].items().at(0)[field].number(0, 1e12);
}

/// The two levels that confine a program, or as many as this machine gives.
inline const Strings& confined_levels() {
    static const Strings levels = [] {
        Strings given;
        for (const std::string level : {"full", "reduced"}) {
            if (has(try_c(doing(""), {"--isolation", level}).err, "cannot give")) {
                skip("this machine cannot give " + level + " isolation");
            } else {
                given.push_back(level);
            }
        }
        return given;
    }();
    return levels;
}

}  // namespace judge::test
