// Every language of the table, with its real toolchain inside the sandbox.
#include "support/encoding.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// A workspace whose problem `sum` has a case for each thing that a sample can do.
class SampleSpace : public Space {
public:
    explicit SampleSpace(const Sample& sample) : sample_(sample) {
        add_case("wrong", 1, 2, 4);
        add_case("crash", -1, 9, 8);
        add_case("hog", -2, 9, 7);
        add_case("deep", -3, sample.depth, sample.depth - 3);
        add_case("garbage", -4, 9, 5);
        write(sample.file, sample.program);
    }

    Strings arguments(const std::string& name, const Strings& options = {}) const {
        Strings words = {"run", "sum", sample_.file, "--case", "fixed/" + name};
        append(words, options);
        return words;
    }

private:
    void add_case(const std::string& name, int a, int b, int answer) const {
        write("cases/sum/fixed/" + name + ".in", std::to_string(a) + " " + std::to_string(b));
        write("cases/sum/fixed/" + name + ".ans", std::to_string(answer));
    }

    const Sample& sample_;
};

void for_each_language(const std::function<void(const Sample&, const SampleSpace&)>& check) {
    for (const Sample& sample : samples) {
        INFO(sample.id);
        if (available(sample.tool)) check(sample, SampleSpace(sample));
    }
}

Finished judge_with_path(const Space& space, const std::string& path, const Strings& arguments) {
    Call call = space.call();
    call.environment.push_back("PATH=" + path);
    return run(space.command(arguments), call);
}

TEST_CASE("every language of the table has a sample") {
    const JsonValue table =
        JsonValue::parse(read(source_root() / "judge/toolchain/languages/languages.json"), "table");
    // The first three are tried in packages, and the others in dotnet_test.cpp.
    Strings sampled = {"scripts", "checktestdata", "cpp23", "dotnet", "mono"};
    for (const Sample& sample : samples) sampled.push_back(sample.id);
    for (const std::string& id : table["languages"].keys())
        CHECK_MESSAGE(contains(sampled, id), id);
}

TEST_CASE("each language gets AC, WA, and RE at the user's own line") {
    for_each_language([](const Sample& sample, const SampleSpace& space) {
        const Judged right = space.report(space.arguments("a"));
        CHECK_VERDICT(right, "AC");
        if (!right.json) return;
        CHECK(right.result()["language"].text() == sample.id);
        CHECK_VERDICT(space.report(space.arguments("wrong")), "WA");
        const Finished crash = space.judge(space.arguments("crash"));
        CHECK_SAYS(crash, 1, " RE ");
        CHECK_SAYS(crash, 1, sample.crash_site);
    });
}

TEST_CASE("a hog gets MLE, while garbage and deep recursion pass") {
    for_each_language([](const Sample& sample, const SampleSpace& space) {
        const Strings tight = {"--memory-limit", "192"};
        CHECK_VERDICT(space.report(space.arguments("hog", tight)), "MLE");
        if (sample.depth == no_recursion) return;
        CHECK_VERDICT(space.report(space.arguments("garbage", tight)), "AC");
        CHECK_VERDICT(space.report(space.arguments("deep")), "AC");
    });
}

TEST_CASE("each language builds and runs at reduced isolation, with CRLF and a byte-order mark") {
    if (has(Space().try_sum("a.c", sum_in_c, {"--isolation", "reduced"}).err, "cannot give")) {
        return skip("this machine cannot give reduced isolation");
    }
    for_each_language([](const Sample& sample, const SampleSpace& space) {
        const std::string saved =
            std::string(byte_order_mark) + replace_all(sample.program, "\n", "\r\n");
        space.write(sample.file, saved);
        const Judged judged = space.report(space.arguments("a", {"--isolation", "reduced"}));
        CHECK_VERDICT(judged, "AC");
        if (judged.json) CHECK(judged.result()["bytes"].dump() == std::to_string(saved.size()));
    });
}

TEST_CASE("a compiled language gets CE at the user's own line") {
    for_each_language([](const Sample& sample, const SampleSpace& space) {
        if (sample.broken.program.empty()) return;
        space.write(sample.file, sample.broken.program);
        const Finished refused = space.judge(space.arguments("a"));
        CHECK_SAYS(refused, 1, " CE ");
        CHECK_SAYS(refused, 1, sample.broken.site);
    });
}

TEST_CASE("a missing toolchain is named with its package, and is never CE") {
    for (const Sample& sample : samples) {
        const SampleSpace space(sample);
        CHECK_SAYS(judge_with_path(space, space / "nothing", space.arguments("a")), 2,
                   (sample.id == "kotlin" ? "conda-forge " : "apt install ") + sample.package);
    }
}

TEST_CASE("a stored solution whose toolchain is missing is skipped and counted") {
    const Space space;
    space.write("solutions/sum/a.sh", "read a b; echo $((a + b))");
    space.write("solutions/sum/b.rb", "p gets.split.sum(&:to_i)");
    fs::create_directory(space / "tools");
    fs::create_symlink("/bin/bash", space / "tools/bash");
    const Finished finished = judge_with_path(space, space / "tools", {"run", "sum"});
    CHECK_SAYS(finished, 0, "1 skipped");
    CHECK_SAYS(finished, 0, "apt install ruby");
}

TEST_CASE("a version manager's shim is asked once, outside the sandbox") {
    if (!available("perl")) return;
    const Space space;
    const std::string perl(trim(run({"perl", "-e", "print $^X"}).out));
    const fs::path shim = space.write("shims/perl", "#!/bin/sh\necho asked >> \"$0.log\"\nexec " +
                                                        shell_line({perl}) + " \"$@\"\n");
    fs::permissions(shim, fs::perms::all);
    space.write("a.pl", "print eval <> =~ s/ /+/r");
    CHECK_SAYS(judge_with_path(space, space / "shims", {"run", "sum", "a.pl"}), 0, "2/2");
    CHECK(read(space / "shims/perl.log") == "asked\n");
}

TEST_CASE("a workspace adds a language and changes another, with no rebuild") {
    const Space space;
    space.write("languages.json", R"({"format": 1, "languages": {
        "shell": {"extensions": [".dash"], "tools": ["sh"], "files": ["prelude"],
                  "environment": ["HALF={memory*0.5}"],
                  "run": ["{sh}", "-c", ". {dir}/prelude; . {dir}/{source}"]},
        "bash": {"environment": ["BONUS=1"]}}})");
    space.write("prelude", "read a b");
    const Judged added =
        space.try_sum("a.dash", "echo $((a + b + HALF - 50))", {"--memory-limit", "100"});
    CHECK_VERDICT(added, "AC");
    CHECK(added.result()["language"].text() == "shell");
    CHECK_VERDICT(space.try_sum("a.sh", "read a b; echo $((a + b + BONUS - 1))"), "AC");

    space.write("languages.json", R"({"format": 1, "languages": {"bash": {"enviroment": []}}})");
    CHECK_SAYS(space.judge({"run", "sum", "a.sh"}), 2, "environment");
}

TEST_CASE("a workspace runs a shipped language in its own way, or gives its extension to another") {
    const Space space;
    space.write("languages.json", R"({"format": 1, "languages": {
        "pascal": {"tools": ["sh"], "compile": [], "run": ["{sh}", "{dir}/{source}"]},
        "shell": {"extensions": [".lua"], "tools": ["sh"], "run": ["{sh}", "{dir}/{source}"]}}})");
    for (const std::string name : {"a.pas", "a.lua"})
        CHECK_VERDICT(space.try_sum(name, "read a b; echo $((a + b))"), "AC");
}

TEST_CASE("a folder of several languages is in that of its main file, and is never guessed at") {
    const Space space;
    space.write("folder/a.awk", "{ print 0 }");
    space.write("folder/sum.py", sum_in_python);
    CHECK_SAYS(space.judge({"run", "sum", "folder"}), 2, "several languages");
    CHECK_VERDICT(space.report({"run", "sum", "folder", "--language", "python"}), "AC");
    fs::rename(space / "folder/sum.py", space / "folder/main.py");
    CHECK_VERDICT(space.report({"run", "sum", "folder"}), "AC");
}

TEST_CASE("JavaScript has print and readline, unless it defines its own") {
    if (!available("node")) return;
    const Space space;
    const std::string sum = "eval(line.replace(' ', '+'))";
    const std::string own_line = "require('fs').readFileSync(0, 'utf8')";
    const std::map<std::string, std::string> programs = {
        {"given.js", "while (line = readline()) print(" + sum + ")"},
        {"given.mjs", "const line = readline(); print(" + sum + ")"},
        {"assigned.js", "readline = " + own_line + "; line = readline; print = console.log;" +
                            "print(" + sum + ")"},
        {"declared.js", "const readline = require('readline'); function print(line) {" +
                            ("console.log(" + sum + ") }") +
                            "readline.createInterface({input: process.stdin}).on('line', print)"}};
    for (const auto& [name, program] : programs) CHECK_VERDICT(space.try_sum(name, program), "AC");

    // The second line is longer than one read, and a character lies across the boundary.
    space.write("cases/lines/problem.json", R"({"compare": "lines"})");
    space.write("cases/lines/fixed/a.in", "\n" + std::string(65'534, 'a') + "é\nlast");
    space.write("cases/lines/fixed/a.ans", "0 x\n65535 x\n4 x\n");
    space.write("lines.js", "while ((line = readline()) !== undefined) print(line.length, 'x')");
    CHECK_VERDICT(space.report({"run", "lines", "lines.js"}), "AC");
}

TEST_CASE("Node loses no output to an early exit") {
    if (!available("node")) return;
    CHECK_VERDICT(Space().try_sum("a.js", "console.log(' '.repeat(7e6) + 3); process.exit(0)",
                                  {"--case", "fixed/a"}),
                  "AC");
}

TEST_CASE("C# assigns a tuple all at once, and its strings and conversions are left as written") {
    if (!available("mcs")) return;
    const auto judged = [](const std::string& body) {
        return Space().try_sum(
            "a.cs", "class P { static void Main() {" + body + "System.Console.Write(a); } }",
            {"--case", "fixed/a"});
    };
    // Each of these, if it is miscompiled, leaves another value than 3.
    CHECK_VERDICT(judged("ulong a, b, n = 3; (a, b) = (0, 1); (a, b) = (a + n, b); char q = '\"';"
                         "(b, a) =\n (a * 1, b * 1); string s; (a, b, s) = (b * 1, a * 1, null);"
                         "var (c, d) = (1, 2); a += (ulong)(\"; (a, b) = (1, 2);\".Length - 18);"),
                  "AC");
}

TEST_CASE("Java starts from whichever class has a main") {
    if (!available("javac")) return;
    const Space space;
    const std::string main =
        "public static void main(String[] x) { var in = new java.util.Scanner(System.in);"
        "System.out.println(in.nextInt() + in.nextInt()); }";
    CHECK_VERDICT(space.try_sum("a.java", "package p; class A {} interface B {" + main + "}"),
                  "AC");
    CHECK(has(space.try_sum("b.java", "class A {}").message(), "no class has a main"));

    space.write("many/Decoy.java", "public class Decoy { public static void main(String[] x) {} }");
    space.write("many/Main.java", "public class Main { Decoy unused; " + main + "}");
    CHECK_VERDICT(space.report({"run", "sum", "many"}), "AC");

    space.write("kattis/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 10}");
    space.write("kattis/data/secret/1.in", "1 2\n");
    space.write("kattis/data/secret/1.ans", "3\n");
    space.write("kattis/submissions/submissions.yaml", "accepted/many: {entrypoint: app.Start}");
    space.write("kattis/submissions/accepted/many/Main.java",
                "class Main { public static void main(String[] x) {} }");
    space.write("kattis/submissions/accepted/many/app/Start.java",
                "package app; class Start {" + main + "}");
    CHECK_VERDICT(space.report({"run", "kattis"}), "AC");
}

TEST_CASE("a submitted file is judged again in the same language") {
    for (const Sample& sample : samples) {
        if (!contains(Strings{"pypy", "java"}, sample.id) || !available(sample.tool)) continue;
        const Space space;
        space.write("draft.txt", sample.program);
        CHECK_SAYS(
            space.judge({"submit", "sum", "draft.txt", "--language", sample.id, "--name", "mine"}),
            0, "solutions/sum/" + sample.file);
        const Judged again = space.report({"run", "sum"});
        CHECK_VERDICT(again, "AC");
        CHECK(again.result()["language"].text() == sample.id);
    }
}

}  // namespace
}  // namespace judge::test
