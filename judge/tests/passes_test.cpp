// Multi-pass and submit-answer packages.
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

// The first pass gets `1 N` and prints a code. The second gets `2 CODE` and must print N.
const std::string two_pass_checker = R"(#include <stdio.h>
main(int n, char** v) {
    int pass, number, reply = 0, secret;
    fscanf(fopen(v[1], "r"), "%d %d", &pass, &number);
    if (INTERACTIVE) printf("%d %d\n", pass, number), fflush(stdout);
    scanf("%d", &reply);
    chdir(v[3]);
    if (pass == 1) {
        fprintf(fopen("secret", "w"), "%d", number);
        mkdir("empty", 0777);
        fprintf(fopen("nextpass.in", "w"), "%d %d\n", NEXT, reply % 10);
        fputs("first pass done\n", fopen("judgemessage.txt", "a"));
        return 42;
    }
    fscanf(fopen("secret", "r"), "%d", &secret);
    if (reply == secret && !rmdir("empty")) return 42;
    fputs("that is not the secret\n", fopen("judgemessage.txt", "a"));
    return 43;
})";

const std::string echoes = R"(main() { int p, n; scanf("%d %d", &p, &n); printf("%d\n", n); })";

struct TwoPasses : Space {
    explicit TwoPasses(bool is_interactive, int next_pass = 2) {
        write("p/problem.yaml", new_version + "limits: {time_limit: 1}\ntype: multi-pass" +
                                    (is_interactive ? " interactive" : ""));
        write("p/output_validator/v.c", fmt::format("#define INTERACTIVE {:d}\n#define NEXT {}\n{}",
                                                    is_interactive, next_pass, two_pass_checker));
        write("p/data/secret/1.in", "1 7\n");
        write("p/data/secret/1.ans", "");
    }

    Judged try_file(const std::string& source, Strings options = {}) const {
        write("mine.c", source);
        options.insert(options.begin(), {"run", "p", "mine.c"});
        return report(options);
    }
};

}  // namespace

TEST_CASE("each pass gets what the checker hands on, and a failure names its pass") {
    for (const bool is_interactive : {false, true}) {
        const TwoPasses package(is_interactive);
        CHECK_VERDICT(package.try_file(echoes), "AC");
        const Judged wrong = package.try_file(R"(main() { puts("5"); })");
        CHECK(wrong.message() == "secret/1: pass 2: that is not the secret");
        CHECK_SAYS(wrong, 1, is_interactive ? "< 2 5" : "2 5");
        CHECK_VERDICT(
            package.try_file(R"(main() { int p; scanf("%d", &p); puts("7"); return p == 1; })"),
            "RE");
    }
    CHECK_SAYS(TwoPasses(false, 1).try_file(echoes), 3,
               "asks for more than the problem's 2 passes");
    CHECK_SAYS(TwoPasses(false).judge({"check", "p", "a", "b"}), 2, "has several passes");
}

TEST_CASE("a rule's message may come from any pass, also when the result is reused") {
    const TwoPasses package(false);
    package.write("p/submissions/wrong_answer/five.c", R"(main() { puts("5"); })");
    package.write("p/submissions/submissions.yaml", "wrong_answer: {message: first pass done}");
    for (int time = 0; time < 2; ++time)
        CHECK_SAYS(package.judge({"run", "p", "--reuse"}), 0, "as expected");
    package.write("p/submissions/submissions.yaml", "wrong_answer: {message: third pass}");
    CHECK_SAYS(package.judge({"run", "p", "--reuse"}), 1, "no case gave the message");
}

TEST_CASE("a case's time is that of its slowest pass") {
    const Judged judged = TwoPasses(false).try_file(R"(#include <time.h>
        main() { int p, n; scanf("%d %d", &p, &n); while (p == 1 && clock() < 100000); printf("%d\n", n); })");
    CHECK_VERDICT(judged, "AC");
    CHECK(judged.result()["cases"].items().at(0)["cpu_ms"].number(0, 1e9) >= 100);
}

TEST_CASE("a submission can leave itself nothing between passes") {
    const TwoPasses package(false);
    package.write("p/data/secret/1.in", "1 777\n");  // only its last digit is handed on
    const std::string smuggler = R"(#include <stdio.h>
        #include <sys/shm.h>
        char* places[] = {"kept", "/tmp/judge-passes-test", "/dev/shm/judge-passes-test", "../kept"};
        main() {
            int pass, n;
            scanf("%d %d", &pass, &n);
            for (int i = 0; i < 4; ++i) {
                FILE* file = fopen(places[i], pass == 1 ? "w" : "r");
                if (file) pass == 1 ? fprintf(file, "%d", n) : fscanf(file, "%d", &n);
            }
            int id = shmget(7771, 4, IPC_CREAT | 0600);
            if (id >= 0) { int* kept = shmat(id, 0, 0); pass == 1 ? *kept = n : *kept && (n = *kept); }
            printf("%d\n", n);
        })";
    CHECK(package.try_file(smuggler).message() == "secret/1: pass 2: that is not the secret");
}

TEST_CASE(
    "a package's included code may start from a subfolder, and run the submission in a process") {
    const Package package("limits: {time_limit: 5}");
    package.write("p/include/python3/runner/main.py",
                  "import os, runpy\nif os.fork():\n    os.wait()\nelse:\n"
                  "    print(runpy.run_path(os.path.dirname(__file__) + '/../mine.py')['answer'])");
    package.write("mine.py", "answer = sum(map(int, input().split()))");
    CHECK_VERDICT(package.report({"run", "p", "mine.py"}), "AC");
}

TEST_CASE("a submit-answer problem takes answer files, or a program that prints them") {
    const Package package(new_version + "type: submit-answer\nlimits: {time_limit: 1}");
    package.write("42.txt", "42\r\n");
    CHECK_VERDICT(package.report({"run", "p", "42.txt"}), "AC");

    package.add_case("secret/1", "2 3\n", "5\n");
    CHECK_SAYS(package.judge({"run", "p", "42.txt"}), 2, "42.txt is named after no case");
    package.write("p/submissions/accepted/files/1.ans", "5");
    package.write("p/submissions/accepted/files/secret/2.out", "42");
    package.write("p/submissions/wrong_answer/half/2.txt", "42");
    const Judged judged = package.report({"run", "p"});
    CHECK_SAYS(judged, 0, "3 solutions as expected");
    CHECK(cases_of(judged.result(0)) == "sample/1 secret/1 secret/2");
    CHECK(judged.result(0)["style"].text() == "answers");
    CHECK(judged.message(2) == "secret/1: no file holds an answer to this case");

    CHECK(package.judge({"audit", "p", "--for", "0"}).code == 0);
    for (const std::string shard : {"1", "2"})
        package.judge({"run", "p", "--shard", shard + "/2", "--json", shard});
    CHECK_SAYS(package.judge({"merge", "1", "2"}), 0, "3 solutions as expected");

    package.write("mine/1.out", "6");
    package.write("mine/2.out", "42");
    CHECK_VERDICT(package.report({"run", "p", "mine"}), "WA");
    package.write("mine/secret/1.ans", "5");
    CHECK_SAYS(package.judge({"run", "p", "mine"}), 2, "is a second answer to secret/1");
}

}  // namespace judge::test
