// Many solutions, and many failures.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/support/long_report.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

Finished judge_within_a_minute(const Space& space, const Strings& arguments) {
    Call call = space.call();
    call.before_exec = [] {
        const rlimit cpu_seconds = {60, 60};
        setrlimit(RLIMIT_CPU, &cpu_seconds);
    };
    return run(space.command(arguments), call);
}

/// The judge's peak memory when it begins to write a report, which is too large for a pipe.
std::size_t peak_kib(const Space& space, Strings arguments) {
    const fs::path fifo = space / "report";
    mkfifo(fifo.c_str(), 0600);
    const Descriptor report(open(fifo.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    arguments.push_back(fifo);
    Call call = space.call();
    call.environment.emplace_back("ASAN_OPTIONS=quarantine_size_mb=0");
    const Process judge(space.command(arguments), call);
    pollfd written{report.get(), POLLIN, 0};
    REQUIRE(poll(&written, 1, 300'000) == 1);
    CHECK(has(judge.output_so_far(), "stderr"));
    const std::string status = read(fmt::format("/proc/{}/status", judge.id()));
    return std::stoul(status.substr(status.find("VmHWM:") + 6));
}

}  // namespace

TEST_CASE("thousands of solutions are compared, merged and ranked without pairing them all") {
    const Space space;
    // The names are alike for a long way, so comparing each with all the others takes minutes.
    const auto name_of = [](int n) { return std::string(400 + n % 50, 'x') + std::to_string(n); };
    space.write("many.json", long_report(5000, name_of));
    CHECK_SAYS(judge_within_a_minute(space, {"diff", "many.json", "many.json"}), 0, "no changes");
    CHECK_SAYS(judge_within_a_minute(
                   space, {"merge", "many.json", "--junit", "a.xml", "--html", "a.html"}),
               0, "5,000 solutions as expected");
    CHECK(has(read(space / "a.html"), R"("rank":4999,"overall_rank":4999,"unbeaten":false})"));
}

TEST_CASE("failures that are not shown keep no evidence") {
    const Space space;
    constexpr std::size_t failures = 1000;
    for (std::size_t i = 0; i < failures; ++i) {
        space.write(fmt::format("pairs/{}.in", i), "1");
        space.write(fmt::format("pairs/{}.ans", i), "1");
    }
    const auto peak_when_printing = [&](int bytes) {
        space.write("a.c",
                    fmt::format("char text[{0}]; main() {{ memset(text, 'x', {0}); "
                                "text[1] = ' '; write(1, text, {0}); write(2, text, {0}); }}",
                                bytes));
        return peak_kib(space, {"run", "pairs", "a.c", "--keep-going", "--jobs", "2", "--cache-dir",
                                "cache", "--json"});
    };
    // The output and stderr of each would take over 16 KiB.
    CHECK(peak_when_printing(30'000) < peak_when_printing(3) + failures * 8);
}

}  // namespace judge::test
