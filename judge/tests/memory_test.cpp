// What a program keeps is counted once, and nothing can be kept out of sight.
#include <linux/capability.h>
#include <sys/prctl.h>

#include "tests/support/c_program.hpp"

namespace judge::test {
namespace {

const Strings in_64_mib = {"--memory-limit", "64"};

const std::string share = R"(char* share(long n) {
    return mmap(0, n, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
})";

const std::string fill = R"(void fill(int to) {
    static char block[4096];
    fcntl(to, F_SETFL, O_NONBLOCK);
    while (write(to, block, sizeof block) > 0);
})";

/// Under a limit of 32 MiB. It lingers, so that it is seen however busy the machine is.
Judged holding(const std::string& statements, const std::string& functions,
               const std::string& level, const std::string& language = "c",
               const std::function<void()>& before_exec = {}) {
    return try_c(doing(statements + "; usleep(400000)", functions),
                 {"--memory-limit", "32", "--isolation", level, "--language", language},
                 before_exec);
}

}  // namespace

TEST_CASE("the stack may use the memory limit") {
    CHECK_VERDICT(try_c(doing("char big[100000000]; touch(big, sizeof big)")), "AC");
    const std::string deep =
        "int down(int n) { volatile char pad[100] = {1}; return n ? down(n - 1) + pad[0] : 0; }";
    CHECK_VERDICT(try_c(doing("down(1000000)", deep)), "AC");
    CHECK_VERDICT(try_c(doing("down(5000000)", deep), in_64_mib), "MLE");
}

TEST_CASE("too much memory is MLE, however it is got") {
    const std::string hog = "void* hog(void* p) { usleep(20000); touch(malloc(3e8), 3e8); }";
    for (const std::string& source :
         {doing("for (int i = 0; i < 300; ++i) touch(malloc(1 << 20), 1 << 20)"),
          doing("touch(malloc(3e8), 3e8)"), doing("static char a[300000000]; touch(a, sizeof a)"),
          doing("touch(mmap(0, 3e8, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 3e8)"),
          doing("char* p = malloc(66 << 20); touch(p, 66 << 20); free(p); abort()"),
          doing("pthread_t t; pthread_create(&t, 0, hog, 0); pthread_exit(0)", hog)}) {
        CHECK_VERDICT(try_c(source, in_64_mib), "MLE");
    }
}

TEST_CASE("memory that is never touched is free") {
    CHECK_VERDICT(try_c(doing("touch(malloc(1e9), 1)"), in_64_mib), "AC");
    CHECK_VERDICT(try_c(doing("touch(a, 1); touch(b, 1)", "int a[1 << 29]; int b[9];"), in_64_mib),
                  "AC");
}

TEST_CASE("an allocation that the kernel refuses is RE with a hint") {
    const Judged judged =
        Space().try_sum("a.cpp", "char* volatile p; int main() { p = new char[1LL << 55]; }");
    CHECK(judged.verdict() == "RE");
    CHECK(has(judged.message(), "allocation was refused"));
}

TEST_CASE("the memory reported is the program's own") {
    const Space space;
    space.write("cases/sum/fixed/a.in", std::string(50'000'000, '1'));
    CHECK(first_case(space.try_sum("a.c", doing(""), {"--case", "fixed/a"}), "memory_kib") <
          5 * 1024);
}

TEST_CASE("a page that processes share counts once") {
    const std::string forks =
        "char* p = malloc(16 << 20); touch(p, 16 << 20); for (int i = 0; i < 10; ++i) if "
        "(!fork()) ";
    for (const std::string& level : confined_levels()) {
        CAPTURE(level);
        CHECK_VERDICT(holding(forks + "pause()", "", level, "forking"), "AC");
        CHECK_VERDICT(holding(forks + "touch(p, 4 << 20), pause()", "", level, "forking"), "MLE");
        CHECK_VERDICT(
            holding("touch(malloc(20 << 20), 20 << 20); if (!vfork()) usleep(100000), _exit(0)", "",
                    level, "forking"),
            "AC");
    }
    CHECK_VERDICT(Space().try_sum("a.sh",
                                  "a=({1..100000}); f() { if (($1)); then echo $(f $(($1 - 1))); "
                                  "else sleep 0.2; echo 3; fi; }; f 20",
                                  {"--case", "fixed/a", "--memory-limit", "100"}),
                  "AC");
}

TEST_CASE("shared memory counts while any of it is mapped") {
    for (const std::string& level : confined_levels()) {
        for (const char* hiding :
             {"char* p = share(1e8); for (long at = 0; at < 96 << 20; at += 4 << 20) "
              "touch(p + at, 4 << 20), madvise(p + at, 4 << 20, MADV_DONTNEED)",
              "for (int i = 0; i < 99; ++i) { char* p = share(1 << 20); touch(p, 1 << 20); "
              "munmap(p + 4096, 255 << 12); }",
              "for (int i = 0; i < 1500; ++i) { char* p = share(1 << 16); touch(p, 1 << 16); "
              "munmap(p + 4096, 15 << 12); }",
              "for (int i = 0; i < 99; ++i) { char* p = mmap(0, 1 << 20, 3, MAP_SHARED, "
              "open(\"/dev/zero\", O_RDWR), 0);"
              "touch(p, 1 << 20); munmap(p + 4096, 255 << 12); }"}) {
            INFO(level, ": ", hiding);
            CHECK_VERDICT(holding(hiding, share, level), "MLE");
        }
        const std::string fair = "touch(share(1e9), 1 << 20); touch(malloc(16 << 20), 16 << 20)";
        CHECK_VERDICT(holding(fair, share, level), "AC");
    }
    const std::string in_turn =
        "for (int i = 0; i < 9; ++i) { char* p = share(40 << 20); touch(p, 40 << 20); munmap(p, 40 "
        "<< 20); }";
    CHECK_VERDICT(try_c(doing(in_turn, share), in_64_mib), "AC");
}

TEST_CASE("pipes, sockets and page tables count") {
    const std::string sockets =
        "for (int i = 0, s[2]; i < 400; ++i) socketpair(AF_UNIX, SOCK_STREAM, 0, s), fill(s[0]), "
        "fill(s[1])";
    for (const std::string& level : confined_levels()) {
        for (const std::string& hiding :
             {sockets,
              std::string("for (int i = 0, p[2]; i < 900; ++i) pipe(p), fcntl(p[1], F_SETPIPE_SZ, "
                          "1 << 20), fill(p[1]), close(p[1])"),
              std::string("volatile char* p = mmap(0, 1L << 36, PROT_READ, MAP_PRIVATE | "
                          "MAP_ANONYMOUS, -1, 0);"
                          "madvise(p, 1L << 36, MADV_NOHUGEPAGE); for (long i = 0; i < 1L << 36; i "
                          "+= 2 << 20) p[i]")}) {
            INFO(level, ": ", hiding);
            CHECK_VERDICT(holding(hiding, fill, level), "MLE");
        }
    }
    // Docker does not give root the right to trace other users.
    const auto as_in_a_container = [] { prctl(PR_CAPBSET_DROP, CAP_SYS_PTRACE); };
    if (!contains(confined_levels(), "reduced")) return;
    CHECK_SAYS(holding(sockets, fill, "reduced", "c", as_in_a_container), 1,
               "exceeded the memory limit");
    CHECK_VERDICT(holding("", "", "reduced", "c", as_in_a_container), "AC");
}

TEST_CASE("descriptors cannot be kept where they are not counted") {
    const std::string sent = R"(int s[2], p[2]; socketpair(AF_UNIX, SOCK_STREAM, 0, s); pipe(p);
        struct { struct cmsghdr head; int number; } rights = {{CMSG_LEN(4), SOL_SOCKET, SCM_RIGHTS}, p[0]};
        struct iovec byte = {"x", 1};
        sendmsg(s[0], &(struct msghdr){0, 0, &byte, 1, &rights, sizeof rights}, 0))";
    const std::string apart = R"(static char stack[65536];
        if (clone(pause, stack + 65536, CLONE_VM | CLONE_THREAD | CLONE_SIGHAND, 0) >= 0) return 1;
        if (prctl(PR_SET_DUMPABLE, 0) == 0) return 2)";
    for (const std::string& level : confined_levels()) {
        CHECK_SAYS(holding(sent, "", level), 1, "where it cannot be counted");
        CHECK_VERDICT(holding(apart, "", level), "AC");
    }
}

TEST_CASE("deleted files count toward a work folder on disk") {
    if (!contains(confined_levels(), "reduced")) return;
    const std::string deleted = R"(int deleted() {
        static char block[1 << 20];
        int file = open("f", O_CREAT | O_RDWR, 0666);
        unlink("f");
        for (int i = 0; i < 30; ++i) write(file, block, sizeof block);
        return file;
    })";
    CHECK_VERDICT(holding("deleted()", deleted, "reduced"), "AC");
    CHECK_VERDICT(holding("deleted(), deleted(), deleted()", deleted, "reduced"), "OLE");
    CHECK_VERDICT(holding("for (int i = 0, f; i < 3; ++i) mmap(0, 1, PROT_READ, MAP_PRIVATE, f = "
                          "deleted(), 0), close(f)",
                          deleted, "reduced"),
                  "OLE");
}

TEST_CASE("garbage is not held against a program that keeps half its limit") {
    const std::vector<std::array<std::string, 3>> programs = {
        {"node", "typed.js",
         "let row = new Float64Array(8e6); for (let i = 0; i < 9; i++) {"
         "const next = new Float64Array(8e6); next.set(row); row = next } console.log(3)"},
        {"node", "plain.js",
         "let row; for (let i = 0; i < 9; i++) row = new Array(8e6).fill(i); console.log(3)"},
        {"pypy3", "a.pypy.py",
         "kept = [0] * 120000\nfor i in range(500000): kept[i % 120000] = [i] * 120\nprint(3)"},
        {"pypy3", "globals.pypy.py",
         "old = [0] * 7000000\nfor turn in range(5):\n new = [0] * 7000000\n for i in range(9999): "
         "new[i] = old[i]\n old = new\nprint(3)"},
        {"ruby", "a.rb", "row = nil; 9.times { row = Array.new(6_000_000, 1) }; p 3"},
        {"ghc", "a.hs",
         "import Data.List\nimport qualified Data.IntMap.Strict as M\n"
         "main = print (M.size (foldl' (\\m i -> M.insert (mod i 1500000) i m) M.empty [1 .. "
         "4000000]) - 1499997)"}};
    for (const auto& [tool, file, source] : programs) {
        if (!available(tool)) continue;
        CHECK_VERDICT(Space().try_sum(file, source, {"--case", "fixed/a", "--memory-limit", "256"}),
                      "AC");
    }
    if (!available("rakudo")) return;
    CHECK_SAYS(Space().try_sum("a.raku", "say 3", in_64_mib), 1, "unless you call VM");
}

}  // namespace judge::test
