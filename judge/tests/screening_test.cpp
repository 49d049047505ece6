// The short cuts that screening takes must not change what becomes of a mutant.
#include <sys/wait.h>

#include <csignal>
#include <sstream>

#include "tests/support/audited.hpp"

namespace judge::test {
namespace {

/// Audits a solution with the short cuts, and then with a table that takes them away.
void check_same_fates(const std::string& name, const std::string& source,
                      const std::string& plain_languages) {
    const Space space;
    space.write("solutions/sum/" + name, source);
    const Strings call = {"audit", "sum", "--for", "60"};
    const Judged quick = space.report(call);
    space.write("alone.json", R"({"bundle": {"prelude": ""}})");
    space.write("languages.json", R"({"format": 1, "languages": )" + plain_languages + "}");
    const Judged plain = space.report(call);
    INFO(quick, plain);
    CHECK(mutants(plain, "caught") > 0);
    CHECK(mutants(quick, "tried") == mutants(quick, "total"));
    for (const std::string fate : {"total", "caught", "stopped", "not_compiled"})
        CHECK_MESSAGE(mutants(quick, fate.c_str()) == mutants(plain, fate.c_str()), fate);
}

struct ForkedRun {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Has one server run each script on the input "1 2", with a limit of 1,000 bytes on its output.
std::vector<ForkedRun> run_in_fork_server(const std::string& interpreter, const Strings& scripts) {
    const Folder folder;
    std::string requests;
    for (const std::string& script : scripts) {
        const std::string file = folder.write(std::to_string(requests.size()) + ".py", script);
        requests += "0.2 60 1000 " + std::to_string(file.size()) + " 4\n" + file + "1 2\n";
    }
    fs::create_directory(folder / "work");
    const Finished served =
        run({"sh", "-c", R"(exec "$0" -c "$1" 3<"$2")", interpreter,
             read(source_root() / "judge/toolchain/languages/judge-fork-server.py"),
             folder.write("requests", requests)},
            {.folder = folder / "work"});
    REQUIRE(served.code == 0);

    std::istringstream replies(served.out);
    return converted(scripts, [&](const std::string&) {
        ForkedRun forked;
        double usage = 0;
        std::streamsize output_bytes = 0;
        std::streamsize error_bytes = 0;
        replies >> forked.status >> usage >> usage >> output_bytes >> error_bytes;
        forked.output.resize(output_bytes);
        forked.errors.resize(error_bytes);
        replies.ignore().read(forked.output.data(), output_bytes);
        replies.read(forked.errors.data(), error_bytes);
        return forked;
    });
}

}  // namespace

TEST_CASE("a bundled mutant has the fate that it has alone") {
    check_same_fates("sum.cpp", R"(#include <cstdio>
#define PLUS(a, b) a + b
unsigned terms[] = {0, 0};
struct Sum {
    unsigned of(unsigned* p) { return PLUS(*p, p[1]); }
};
int main() {
    if (std::scanf("%u %u", terms, &terms[1]) == 2) { std::printf("%u", Sum().of(terms)); }
})",
                     R"({"cpp": {"mutations": ["mutations/common.json", "mutations/braces.json",
                         "mutations/c.json", "mutations/cpp.json", "alone.json"]}})");
}

TEST_CASE("a forked mutant has the fate that it has in an interpreter of its own") {
    check_same_fates("sum.py",
                     "a, b = map(int, input().split())\nwhile b: a += 1; b -= 1\nprint(a)",
                     R"({"python": {"fork_server": {}}})");
}

TEST_CASE("the fork server gives a program's usual results") {
    const Strings printing_three = {
        "print(sum(map(int, open(0).read().split())))",
        "from sys import stdin\nimport math\nmath.mark = 3\nprint(len(stdin.readline()) - 1)",
        "import math\nif __name__ == '__main__': print(getattr(math, 'mark', 1) + 2)",
        "import threading\nthreading.Timer(0.01, print, [3]).start()",
        "import atexit\natexit.register(print, 3)\nexit()",
        "out = open(1, 'w')\nout.write('3\\n')"};
    Strings scripts = {"exit(42)", "exit('why')",   "1 / 0",
                       "if",       "while 1: pass", "while 1: print(1)"};
    append(scripts, printing_three);
    for (const std::string interpreter : {"python3", "pypy3"}) {
        if (!available(interpreter)) continue;
        INFO(interpreter);
        const std::vector<ForkedRun> runs = run_in_fork_server(interpreter, scripts);
        CHECK(WEXITSTATUS(runs[0].status) == 42);
        for (const std::size_t i : {1, 2, 3}) CHECK(WEXITSTATUS(runs[i].status) == 1);
        CHECK(runs[1].errors == "why\n");
        CHECK(has(runs[2].errors, "\nZeroDivisionError"));
        CHECK(has(runs[3].errors, "\nSyntaxError"));
        CHECK(WTERMSIG(runs[4].status) == SIGPROF);
        CHECK(WTERMSIG(runs[5].status) == SIGXFSZ);
        CHECK(runs[5].output.size() == 1001);
        for (std::size_t i = scripts.size() - printing_three.size(); i < scripts.size(); ++i) {
            INFO(scripts[i], runs[i].errors);
            CHECK(runs[i].status == 0);
            CHECK(runs[i].output == "3\n");
        }
    }
}

}  // namespace judge::test
