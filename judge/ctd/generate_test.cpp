#include "ctd/generate.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace judge::ctd {
namespace {

constexpr std::size_t room_for_tests = 20'000;

std::optional<std::string> derived(const std::string& program, int seed, std::int64_t size) {
    Budget budget(3'000'000);
    return generate(parse(program), seed, size, budget, room_for_tests);
}

std::set<std::string> all_derived(const std::string& program, std::int64_t size, int seeds) {
    std::set<std::string> inputs;
    for (int seed = 0; seed < seeds; ++seed) {
        const auto input = derived(program, seed, size);
        REQUIRE_MESSAGE(input.has_value(), program);
        inputs.insert(*input);
    }
    return inputs;
}

TEST_CASE("ctd: counts follow the size, and other values do not") {
    const std::string program = "INT(1,500,n) SPACE INT(0,10^30) REP(n) NEWLINE END";
    CHECK(derived(program, 7, 100) == derived(program, 7, 100));
    const std::set<std::string> tiny = all_derived(program, 3, 60);
    for (const std::string& input : tiny) CHECK(std::stoi(input) <= 3);
    CHECK(tiny.contains("3 1" + std::string(30, '0') + "\n\n\n"));
    CHECK(std::ranges::any_of(all_derived(program, 1'000'000, 4),
                              [](const std::string& input) { return input.starts_with("500 "); }));
}

TEST_CASE("ctd: inputs are found under rules that chance alone would not meet") {
    for (const char* program : {
             "INT(200,200,n) REPI(i,n) SPACE INT(1,n,p[i]) END ASSERT(UNIQUE(p))",
             "REPI(i,9) INT(1,3,x[i]) SPACE INT(1,3,y[i]) SPACE END ASSERT(UNIQUE(x,y))",
             "REP(50) INT(1,2,a) SPACE INT(1,2,b) NEWLINE ASSERT(a!=b) END",
             R"re(INT(20,99,n) SPACE REGEX("[a-z]([a-z ]*[a-z])?",s) ASSERT(STRLEN(s)==n))re",
             R"(WHILE(!MATCH("0")) INT(0,99) NEWLINE END STRING("0"))",
             "WHILEI(i,!ISEOF) FLOATP(0.001,0.002,0,5) NEWLINE END ASSERT(i>0)",
             "FLOATP(1,999,2,2,x,SCIENTIFIC)",
         }) {
        all_derived(program, 5, 3);
    }
}

TEST_CASE("ctd: nested counts shrink until the input fits") {
    const std::string grid = R"(INT(1,10^5,n) SPACE INT(1,10^5,m) NEWLINE
                                REP(n) REP(m) STRING("................") END NEWLINE END)";
    for (const std::string& input : all_derived(grid, 1'000'000, 2))
        CHECK(input.size() <= room_for_tests);
}

TEST_CASE("ctd: generating gives up on a program that no input satisfies") {
    CHECK(!derived("INT(1,9,n) ASSERT(n*n==2)", 1, 5));
    CHECK(!derived("SET(a=9^999) WHILE(a>0) END", 1, 5));
}

}  // namespace
}  // namespace judge::ctd
