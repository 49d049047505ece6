// judge serve, through its API and the commands that call it. The tests themselves are in Python.
#include "server/api/routes.hpp"
#include "support/pattern.hpp"
#include "tests/support/python_tests.hpp"

namespace judge::test {

// The test of every route goes by this table of the manual.
TEST_CASE("the manual lists every route, and who may use it") {
    const Strings access_names = {"anyone", "member", "organiser"};
    Strings served = converted(club::routes(), [&](const club::Route& route) {
        return fmt::format("`{} {}` | {}", route.method, route.path,
                           access_names.at(static_cast<std::size_t>(route.access)));
    });
    Strings listed = Pattern(R"(^\| (`[A-Z]+ /[^`]+` \| [a-z]+) \|)")
                         .captures(read(source_root() / "docs/server-api.md"));
    std::ranges::sort(served);
    std::ranges::sort(listed);
    CHECK(join(served, "\n") == join(listed, "\n"));
}

TEST_CASE("every route checks who is asking") {
    check_in_python("server_access_test.py", "Routes");
}

TEST_CASE("a server's accounts, links and tokens") {
    check_in_python("server_access_test.py", "Accounts");
}

TEST_CASE("a server refuses what is past its limits") {
    check_in_python("server_access_test.py", "Limits");
}

TEST_CASE("a server's boards, rounds and exports") {
    check_in_python("server_judging_test.py", "Boards");
}

TEST_CASE("a server judges again after a challenge or a change") {
    check_in_python("server_judging_test.py", "Changes");
}

TEST_CASE("a server judges each kind of problem as a local command does") {
    check_in_python("server_problems_test.py", "Kinds");
}

TEST_CASE("a server keeps hidden cases and its store from solutions") {
    check_in_python("server_judging_test.py", "Secrets");
}

TEST_CASE("submit --to and board --from") {
    check_in_python("server_judging_test.py", "Terminal");
}

TEST_CASE("a server loses nothing to a kill") {
    check_in_python("server_safety_test.py", "Durability");
}

TEST_CASE("a server sets aside what it cannot judge, and keeps each verdict") {
    check_in_python("server_life_test.py", "Jobs");
}

TEST_CASE("a server keeps the result of a round that has ended") {
    check_in_python("server_life_test.py", "Rounds");
}

TEST_CASE("a server refuses a store that is empty, missing or removed") {
    check_in_python("server_life_test.py", "Stores");
}

TEST_CASE("reuse, the board, shards, --watch and the server agree with a cold run") {
    check_in_python("agreement_test.py", "Agreement");
}

TEST_CASE("a server's queue is fair") {
    check_in_python("server_safety_test.py", "Fairness");
}

TEST_CASE("a server loses nothing to a full disk") {
    if (geteuid() != 0) return skip("a small disk needs root");
    check_in_python("server_safety_test.py", "FullDisk");
}

}  // namespace judge::test
