#pragma once

#include "tests/support/space.hpp"

// A Polygon package. Its programs speak testlib's protocols, and are too small to need testlib.
namespace judge::test {

inline std::string source_xml(const std::string& path, const std::string& type = "c.gcc") {
    return fmt::format(R"(<source path="{}" type="{}"/>)", path, type);
}

inline std::string solution_xml(const std::string& tag, const std::string& name,
                                const std::string& more = "") {
    return fmt::format(R"(<solution tag="{}">{}{}</solution>)", tag,
                       source_xml("solutions/" + name), more);
}

/// A package `p` that asks for the sum of two integers, saved on Windows and with no answers.
struct Polygon : Space {
    std::string judging = R"(input-file="" output-file="")";
    std::string tests =
        R"(<test method="manual" sample="true"/><test cmd="gen 20 22" method="generated"/>)";
    std::string groups;
    std::string resources;
    std::string assets = "<checker>" + source_xml("files/check.c") + "</checker>";
    std::string solutions = solution_xml("main", "main.c");

    Polygon() {
        write("p/tests/01", "1 2\r\n");
        write("p/files/lib.h", "#include <stdio.h>\n#include <string.h>\n");
        write("p/files/gen.c", R"(#include "lib.h"
            main(int n, char** v) { printf("%s  %s \n\n", v[1], v[2]); })");
        write("p/files/val.c", R"(#include "lib.h"
            main(int n, char** v) {
                int a, b; char s[99] = "", t[99];
                fread(s, 1, 98, stdin); sscanf(s, "%d %d", &a, &b); sprintf(t, "%d %d\n", a, b);
                if (strcmp(s, t) || strcmp(v[2], "tests")) return 3;
                if (n > 4 && !strcmp(v[4], "small") && a > 9) return fputs("FAIL too large", stderr), 3;
            })");
        check_with("return got != wanted;");
        write("p/solutions/main.c", sum_in_c);
    }

    void check_with(const std::string& ending) const {
        write("p/files/check.c", R"(#include "lib.h"
            main(int n, char** v) {
                int got = 0, wanted;
                fscanf(fopen(v[2], "r"), "%d", &got); fscanf(fopen(v[3], "r"), "%d", &wanted);)" +
                                     ending + "}");
    }

    void write_xml() const {
        write("p/problem.xml",
              fmt::format(R"(<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem><names><name language="russian" value="Сумма"/></names>
<judging {}><testset name="tests"><time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>{}</tests><groups>{}</groups></testset></judging>
<files><resources>{}</resources><executables><executable>{}</executable></executables></files>
<assets>{}<validators><validator>{}</validator></validators><solutions>{}</solutions></assets>
<properties><property name="tests-wellformed" value="true"/></properties></problem>)",
                          judging, tests, groups, resources, source_xml("files/gen.c"), assets,
                          source_xml("files/val.c"), solutions));
    }

    Judged judged(Strings words = {}) const {
        write_xml();
        words.insert(words.begin(), {"run", "p"});
        return report(words);
    }

    Judged try_file(const std::string& text) const {
        write("mine.c", text);
        return judged({"mine.c"});
    }

    void add_groups() {
        tests = R"(<test group="small" points="30"/><test cmd="gen 9 1" group="small" points="0"/>
            <test cmd="gen 20 1" group="large" points="50"/><test cmd="gen 30 1" group="large" points="20"/>)";
        groups = R"(<group name="small" points-policy="complete-group"/>
            <group name="large" points-policy="each-test"><dependencies><dependency group="small"/></dependencies></group>)";
    }
};

}  // namespace judge::test
