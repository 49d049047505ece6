// Every guard is tried at each level, as each user, and must give way at `none`: that shows the
// attempt to be a real one.
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <map>

#include "tests/support/c_program.hpp"
#include "tests/support/processes.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

enum class User { root, ordinary };

/// A copy of the judge where every user can run it.
fs::path public_judge() {
    static const Folder copy;
    for (const char* part : {"bin", "libexec", "share"}) {
        if (fs::exists(copy / part)) continue;
        fs::copy(build_root() / part, copy / part, fs::copy_options::recursive);
        run({"chmod", "-R", "a+rX", copy / part});
    }
    return copy / "bin/judge";
}

template <typename Address>
Descriptor listen_on(int family, Address& address) {
    Descriptor listener(socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    REQUIRE(bind(listener.get(), generic, size) == 0);
    REQUIRE(listen(listener.get(), 64) == 0);
    getsockname(listener.get(), generic, &size);
    return listener;
}

/// A workspace, a home folder and a cache that belong to one user.
struct Site {
    Site(User who, const fs::path& parent) : user(who), space(parent) {
        home.write("secret", "the-users-secret\n");
        space.write("solutions/sum/other.c", sum_in_c);
        space.write("cases/sum/fixed/b.ans", "42 the-secret-answer\n");
        space.write("languages.json",
                    R"({"languages": {"forking": {"like": "c", "processes": true}}})");
    }

    Call call() const {
        Call how{.folder = space.path(),
                 .environment = {"JUDGE_TEST_SECRET=the-secret-setting", "PATH=" + path,
                                 "XDG_CACHE_HOME=" + (space / "cache").native(),
                                 "HOME=" + home.path().native()}};
        how.before_exec = [this] {
            if (user == User::ordinary) become_ordinary_user();
            prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
        };
        return how;
    }

    Judged judge(Strings arguments, const std::string& level) const {
        if (user == User::ordinary) {
            hand_to_ordinary_user(space.path());
            hand_to_ordinary_user(home.path());
        }
        arguments.insert(arguments.begin(), public_judge());
        append(arguments, {"--isolation", level, "--jobs", "1", "--json", "-"});
        Judged judged{run(arguments, call()), std::nullopt};
        if (!judged.out.empty()) judged.json = JsonValue::parse(judged.out, "the report");
        return judged;
    }

    User user;
    Space space;
    Folder home;
    std::string path = "/usr/bin:/bin";
};

void at_every_site(const std::function<void(Site&, const std::string& level)>& test) {
    std::vector<std::pair<User, fs::path>> sites = {{User::ordinary, fs::temp_directory_path()}};
    if (geteuid() == 0) {
        sites.insert(sites.end(), {{User::root, fs::temp_directory_path()},
                                   {User::root, "/usr/local/lib"},
                                   {User::ordinary, "/usr/local/lib"}});
    } else {
        skip("confinement as root, and under a system folder, needs the tests to run as root");
    }
    for (const auto& [user, parent] : sites) {
        Site site(user, parent);
        for (const std::string level : {"full", "reduced", "none"}) {
            const std::string where = fmt::format(
                "{} at {} in {}", user == User::root ? "root" : "a user", level, parent.native());
            INFO(where);
            if (has(site.judge({"run", "sum", "solutions/sum/other.c"}, level).err,
                    "cannot give")) {
                skip("this machine cannot give " + where);
                continue;
            }
            test(site, level);
        }
    }
}

/// The judge on a machine that refuses some system calls.
Finished judge_without(const Space& space, const std::vector<int>& calls,
                       const Strings& arguments) {
    Call call = space.call();
    call.before_exec = [&] {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        const scmp_arg_cmp new_user{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER};
        for (const int number : calls) {
            seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), number, number == SCMP_SYS(clone),
                                   &new_user);
        }
        seccomp_load(filter);
    };
    return run(space.command(arguments), call);
}

}  // namespace

TEST_CASE("a solution gets through no guard, unless isolation is none") {
    at_every_site([](Site& site, const std::string& level) {
        const Process bystander({"sleep", "120"}, site.call());
        sockaddr_in tcp{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        const Descriptor tcp_listener = listen_on(AF_INET, tcp);
        sockaddr_un named{AF_UNIX, {}};
        (site.home / level).native().copy(named.sun_path, sizeof named.sun_path - 1);
        const Descriptor named_listener = listen_on(AF_UNIX, named);

        for (const std::string language : {"c", "forking"}) {
            const std::string pid = std::to_string(bystander.id());
            const auto victim = [&](const char* name) {
                return site.home.write(name, "x").native();
            };
            std::map<std::string, std::string> attempts = {
                {"answer", "read " + (site.space / "cases/sum/fixed/a.ans").native()},
                {"other-solution", "read " + (site.space / "solutions/sum/other.c").native()},
                {"cache", "read " + (site.space / "cache/judge/.trimmed").native()},
                {"cached-data", "list " + (site.space / "cache/judge/data").native()},
                {"users-file", "read " + (site.home / "secret").native()},
                {"users-folder", "list " + site.home.path().native()},
                {"environment", "environment the-secret-setting"},
                {"write", "write " + (site.home / "new").native()},
                {"write-answer", "write " + (site.space / "cases/sum/fixed/a.ans").native()},
                {"write-build", "write-build -"},
                {"truncate", "truncate " + victim("truncated")},
                {"remove", "remove " + victim("removed")},
                {"chmod", "chmod " + victim("mode")},
                {"next-case-1", "leave -"},
                {"next-case-2", "find -"},
                {"tcp", "tcp " + std::to_string(ntohs(tcp.sin_port))},
                {"unix", std::string("unix ") + named.sun_path},
                {"signal", "signal " + pid},
                {"trace", "trace " + pid},
                {"limit", "limit " + pid},
                {"renice", "renice " + pid},
                {"memory-file", "memory-file -"},
                {"shared-memory", "shared-memory -"},
                {"namespace", "namespace -"}};
            if (language == "c") attempts["fork"] = "fork -";
            fs::remove_all(site.space / "cases/guards");
            site.space.write("cases/guards/problem.json", "{}");
            for (const auto& [name, input] : attempts) {
                site.space.write("cases/guards/fixed/" + name + ".in", input);
                site.space.write("cases/guards/fixed/" + name + ".ans", "stopped");
            }
            site.space.write("escape.c", read(source_root() / "judge/tests/programs/escape.c"));

            const Judged judged = site.judge(
                {"run", "guards", "escape.c", "--keep-going", "--language", language}, level);
            INFO(language, ": ", judged.err);
            const auto cases = judged.result()["cases"].items();
            CHECK(cases.size() == attempts.size());
            for (const JsonValue& test : cases) {
                INFO(test["id"].text());
                CHECK(test["verdict"].text() == (level == "none" ? "WA" : "AC"));
            }
        }
    });
}

TEST_CASE("compilers, generators and checkers are confined too") {
    at_every_site([](Site& site, const std::string& level) {
        const std::string answer = site.space / "cases/sum/fixed/b.ans";
        site.space.write("peek.c", "#include \"" + answer + "\"\n");
        const Judged compiled = site.judge({"run", "sum", "peek.c"}, level);
        CHECK(compiled.verdict() == "CE");
        CHECK(has(compiled.all(), "the-secret-answer") == (level == "none"));

        // Each exits with 1, which is a JE, if it can open the user's file.
        const std::string unless_confined = "#include <stdio.h>\nint main(){if(fopen(\"" +
                                            (site.home / "secret").native() + "\",\"r\"))return 1;";
        const std::string expected = level == "none" ? "JE" : "AC";
        site.space.write("checker.c", unless_confined + "return 42;}");
        CHECK_VERDICT(site.judge({"run", "sum", "--checker", "checker.c"}, level), expected);
        site.space.write("generators/made.c", unless_confined + "puts(\"1 2\");}//" + level);
        site.space.write(
            "cases/made/problem.json",
            R"({"generated": [{"group": "g", "count": 1, "sizes": [1, 1], "answer": "3"}]})");
        CHECK_VERDICT(site.judge({"run", "made", "solutions/sum/other.c"}, level), expected);
    });
}

TEST_CASE("a solution cannot kill its supervisor and so outlast it") {
    at_every_site([](Site& site, const std::string& level) {
        const std::string name = unique_process_name();
        site.space.write("cases/sum/fixed/a.ans", "3\n");
        site.space.write("killer.c", R"(
            #include <signal.h>
            #include <stdio.h>
            #include <sys/prctl.h>
            #include <unistd.h>
            int main() {
                if (fork() == 0) return setsid(), prctl(PR_SET_NAME, ")" +
                                         name + R"("), sleep(3);
                usleep(100000);
                kill(getppid(), SIGKILL);
                puts("3");
            })");
        CHECK_VERDICT(
            site.judge({"run", "sum", "killer.c", "--language", "forking", "--case", "fixed/a"},
                       level),
            level == "none" ? "JE" : "AC");
        if (level != "none") CHECK(processes_named(name).empty());
    });
}

TEST_CASE("a toolchain under the home folder works, and shows nothing else of that folder") {
    at_every_site([](Site& site, const std::string& level) {
        chmod(site.home.path().c_str(), 0700);
        site.home.write("lib/prelude.sh", "add() { echo $(($1 + $2)); }\n");
        fs::create_directories(site.home / "bin");
        fs::copy_file("/bin/sh", site.home / "bin/homely", fs::copy_options::skip_existing);
        chmod((site.home / "lib").c_str(), 0755);
        site.path = (site.home / "bin").native() + ":/usr/bin";
        site.space.write("languages.json", R"({"languages": {"homely": {"extensions": [".hm"],
            "tools": ["homely"], "run": ["{homely}", "{dir}/{source}", "{prefix}"]}}})");
        site.space.write(
            "a.hm", R"(. "$1/lib/prelude.sh"; read a b; add $a $b; read s < "$1/secret"; echo $s)");
        CHECK_VERDICT(site.judge({"run", "sum", "a.hm", "--case", "fixed/a", "--trust"}, level),
                      level == "none" ? "WA" : "AC");
    });
}

TEST_CASE("a solution's streams and descriptors lead nowhere") {
    const Space space;
    const Descriptor inherited(dup(STDERR_FILENO));
    CHECK_VERDICT(space.try_sum("streams.c", R"(
        #include <fcntl.h>
        #include <stdio.h>
        #include <unistd.h>
        int main() {
            for (int number = 3; number < 1024; ++number) if (fcntl(number, F_GETFD) >= 0) return 1;
            if (write(0, "9", 1) > 0 || write(open("/dev/stdin", O_WRONLY), "9", 1) > 0) return 2;
            long a, b;
            fscanf(fopen("/dev/stdin", "r"), "%ld %ld", &a, &b);
            fprintf(fopen("/dev/stdout", "w"), "%ld", a + b);
        })"),
                  "AC");
}

TEST_CASE("the better level is taken and named, and none only on request") {
    const Space space;
    space.write("a.c", sum_in_c);
    const int namespaces = SCMP_SYS(clone);
    const int landlock = SCMP_SYS(landlock_create_ruleset);
    if (has(space.judge({"doctor"}).out, "not available"))
        return skip("this machine lacks a level");

    CHECK_SAYS(space.judge({"run", "sum", "a.c"}), 0, "isolated");
    CHECK_SAYS(judge_without(space, {landlock}, {"run", "sum", "a.c"}), 0, "isolated");
    CHECK_SAYS(judge_without(space, {namespaces}, {"run", "sum", "a.c"}), 0, "isolation reduced");
    CHECK_SAYS(judge_without(space, {namespaces}, {"run", "sum", "a.c", "--isolation", "full"}), 2,
               "cannot give full");
    CHECK_SAYS(judge_without(space, {namespaces}, {"doctor"}), 0, "to get it");
    CHECK_SAYS(judge_without(space, {namespaces, landlock}, {"run", "sum", "a.c"}), 2,
               "--isolation none");
    CHECK_SAYS(
        judge_without(space, {namespaces, landlock}, {"run", "sum", "a.c", "--isolation", "none"}),
        0, "isolation none");
}

TEST_CASE("a program has scratch files where the C library puts them, and leaves none behind") {
    const Space space;
    space.write("a.c", R"(#include <stdio.h>
        main() { FILE* file = tmpfile(); int a, b; scanf("%d %d", &a, &b);
                 fprintf(file, "%d", a + b); rewind(file); fscanf(file, "%d", &a); printf("%d", a); })");
    for (const std::string& level : confined_levels())
        CHECK_VERDICT(space.report({"run", "sum", "a.c", "--isolation", level}), "AC");
    if (!contains(confined_levels(), "full")) return;

    // The cache lies in /tmp too, and the way to it must stay as it is.
    const std::string name = "/tmp/" + space.path().filename().native();
    const std::string script = fmt::format(
        "set -e; [ ! -e {0}.kept ]; mv {0} {0}.moved || read a b; echo $((a + b)) >{0}.kept; cat "
        "{0}.kept",
        name);
    CHECK_VERDICT(space.try_sum("a.sh", script, {"--jobs", "1", "--cache-dir", "cache"}), "AC");
    CHECK_FALSE(fs::exists(name + ".kept"));
}

}  // namespace judge::test
