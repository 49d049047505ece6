// A problem in a checkout that is laid out like library-checker-problems.
#include "support/hash.hpp"
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

const std::string sum_folder = "checkout/sample/sum";
const std::string info = R"(title = 'Sum'
timelimit = 2.0
[params]
MOST = 1_000_000_000_000
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "large.cpp"
number = 2
)";

std::string program(const std::string& headers, const std::string& body) {
    return headers + "\nint main(int n, char** v) { long a, b; " + body + " }";
}

struct Checkout : Space {
    Checkout() {
        write("checkout/generate.py", "");
        write("checkout/common/random.h", "#include <cstdio>\n#include <cstdlib>\n");
        put("info.toml", info);
        put("gen/example_00.in", "1 2\n");
        put("gen/large.cpp", program("#include \"random.h\"\n#include \"../params.h\"",
                                     R"(printf("%lld %s\n", MOST, v[1]);)"));
        put("verifier.cpp", program("#include \"random.h\"\n#include \"params.h\"",
                                    R"(return scanf("%ld", &a) != 1 || a > MOST ? 3 : 0;)"));
        put("checker.cpp", program("#include \"random.h\"", R"(fscanf(fopen(v[2], "r"), "%ld", &a);
            fscanf(fopen(v[3], "r"), "%ld", &b); return a != b;)"));
        put("sol/correct.cpp", sum_in_c);
        write_hashes("1000000000001\n");
    }

    void put(const std::string& name, const std::string& text) const {
        write(sum_folder + "/" + name, text);
    }

    void write_hashes(const std::string& last_answer) const {
        const std::map<std::string, std::string> files = {
            {"example_00.in", "1 2\n"},           {"example_00.out", "3\n"},
            {"large_00.in", "1000000000000 0\n"}, {"large_00.out", "1000000000000\n"},
            {"large_01.in", "1000000000000 1\n"}, {"large_01.out", last_answer}};
        Strings lines;
        for (const auto& [name, text] : files)
            lines.push_back(fmt::format(R"("{}": "{}")", name, sha256(text)));
        put("hash.json", "{" + join(lines, ",") + "}");
    }
};

}  // namespace

TEST_CASE("a library is verified on cases that are made from the checkout and match its hashes") {
    const Checkout checkout;
    checkout.write(".git/HEAD", "");
    checkout.write("lib/sum.hpp", "#include <cstdio>\nlong sum(long a, long b) { return a + b; }");
    checkout.write("test/sum.cpp",
                   program("#include \"../lib/sum.hpp\"",
                           R"(scanf("%ld %ld", &a, &b); printf("%ld\n", sum(a, b));)"));
    const Judged judged = checkout.report({"run", sum_folder, "test/sum.cpp"});
    CHECK_VERDICT(judged, "AC");
    CHECK(cases_of(judged.result()) == "example_00 large_00 large_01");
    CHECK_FALSE(fs::exists(checkout / sum_folder / "params.h"));

    checkout.write("cheat.cpp", "#include \"" + sum_folder + "/sol/help.hpp\"\n" + sum_in_c);
    checkout.put("sol/help.hpp", "");
    CHECK_SAYS(checkout.judge({"run", sum_folder, "cheat.cpp"}), 1, "lies among a problem's data");

    checkout.write_hashes("other\n");
    CHECK_SAYS(checkout.judge({"run", sum_folder}), 3,
               "the answer of large_01 does not have the hash");
}

TEST_CASE("its solutions are held to what info.toml expects, and a function gets the grader") {
    const Checkout checkout;
    checkout.put("info.toml", info + R"(
[[solutions]]
name = "int.cpp"
expect = "WA"
[[solutions]]
name = "crash.cpp"
allow_re = true
[[solutions]]
name = "function.cpp"
function = true
)");
    checkout.put("sol/int.cpp", program("#include <cstdio>", R"(puts("3");)"));
    checkout.put("sol/crash.cpp", program("", "return 1;"));
    checkout.put("grader/solve.hpp", "long solve(long, long);");
    checkout.put("grader/grader.cpp",
                 program("#include \"random.h\"\n#include \"solve.hpp\"",
                         R"(scanf("%ld %ld", &a, &b); printf("%ld\n", solve(a, b));)"));
    checkout.put("sol/function.cpp",
                 "#include \"solve.hpp\"\nlong solve(long a, long b) { return a + b; }");
    CHECK_SAYS(checkout.judge({"run", sum_folder}), 0, "4 solutions as expected");
    checkout.put("sol/int.cpp", sum_in_c);
    CHECK_SAYS(checkout.judge({"run", "checkout"}), 1, "no case got WA");
}

TEST_CASE("a task.md is shown in one language, with its parameters and its example") {
    const Checkout checkout;
    checkout.put("task.md",
                 "## @{keyword.input}\n@{lang.en}\nAdd `$a$ $b$`.\n@{lang.ja}\n足す\n@{lang.end}\n"
                 "~~~\n$a \\le @{param.MOST}$\n$b$\n~~~\n\n@{example.example_00}\n");
    CHECK_SAYS(
        checkout.judge({"show", sum_folder}), 0,
        "Input\n-----\n\nAdd a b.\n\n    a ≤ 1000000000000\n    b\n\nExample input (example_00):");
    CHECK_SAYS(checkout.judge({"show", sum_folder, "--lang", "ja"}), 0, "足す");
}

}  // namespace judge::test
