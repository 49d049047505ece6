#include "ctd/validate.hpp"

#include <doctest/doctest.h>

#include "ctd/tally.hpp"

namespace judge::ctd {
namespace {

/// "valid", why the input is not, or the program's mistake.
std::string ruling(const std::string& program, const std::string& input = "") try {
    Budget budget(10'000'000);
    return objection_to(input, parse(program), budget).value_or("valid");
} catch (const Mistake& mistake) {
    return "mistake on " + std::to_string(mistake.line) + ": " + mistake.what();
}

bool admits(const std::string& program, const std::string& input) {
    const std::string said = ruling(program, input);
    REQUIRE_MESSAGE(!said.starts_with("mistake"), said);
    return said == "valid";
}

TEST_CASE("ctd: a refusal names the input's line and the rule") {
    const std::string list = "INT(1,200,n) NEWLINE\nREPI(i,n,SPACE) INT(0,n,a[i]) END NEWLINE";
    CHECK(ruling(list, "2\n0 2\n") == "valid");
    CHECK(ruling(list, "201\n") == "line 1: n must be from 1 to 200, not 201");
    CHECK(ruling(list, "2\n0 3\n") == "line 2: a[1] must be from 0 to 2, not 3");
    CHECK(ruling(list, "2\n0 02\n") == "line 2: a[1] must be an integer, not '02'");
    CHECK(ruling(list, "2\n0\n") == "line 2: expected a space, found the end of the line");
    CHECK(ruling(list, "1\n0\nx") == "line 3: expected the end of the input, found 'x'");
}

TEST_CASE("ctd: numbers have one spelling each, and are exact") {
    for (const char* text : {"-0", "+1", "01", "-", "", "1.0"}) CHECK(!admits("INT(-9,9)", text));
    for (const char* text : {"1.", ".5", "00.5", "1e", "1e01", "1e-9999999999"})
        CHECK(!admits("FLOAT(-99,99)", text));
    for (const char* text : {"-0", "0.50", "5E-1", "0.05e+1"}) CHECK(admits("FLOAT(0,0.5)", text));
    CHECK(!admits("FLOAT(0,0.5)", "0.500000000000000000000000000001"));
    CHECK(admits("INT(2^64,2^64)", "18446744073709551616"));
    CHECK(admits("FLOATP(0,99,1,2,x,SCIENTIFIC)", "1.25e1"));
    for (const char* text : {"12.5e0", "1.255e1", "1.25"})
        CHECK(!admits("FLOATP(0,99,1,2,x,SCIENTIFIC)", text));
}

TEST_CASE("ctd: operators bind as in the original") {
    for (const std::string test :
         {"2^3^2 == 64", "-2^2 == -4", "-7/2 == -3 && -7%2 == -1", "7/2. == 3.5", "0.1+0.2 == 0.3",
          "!(1==1 || 1==1 && 1==2)", "!1==1 && 1==2", "(1+1)*2 > 3", "(-1)^(10^30+1) == -1",
          "(-2^63)/-1 == 2^63", R"("ab" < "b" && STRLEN("\101\n\q") == 4)"}) {
        CHECK_MESSAGE(admits("ASSERT(" + test + ")", ""), test);
    }
}

TEST_CASE("ctd: arrays are unique as tuples, and forget what is unset") {
    const std::string points =
        "WHILEI(i,!ISEOF,SPACE) INT(0,9,x[i+1]) SPACE INT(0,9,y[i+1]) END ASSERT(UNIQUE(x,y))";
    CHECK(admits(points, "1 2 2 1 1 1"));
    CHECK(!admits(points, "1 2 2 1 1 2"));
    CHECK(!admits("SET(x[0]=1,y[1]=1) ASSERT(UNIQUE(x,y))", ""));
    CHECK(admits("SET(a[0]=1) ASSERT(INARRAY(1,a)) SET(a[0]=2) ASSERT(!INARRAY(1,a))", ""));
    CHECK(ruling("SET(a[0]=1) UNSET(a)\nASSERT(UNIQUE(a))") == "mistake on 2: a is not set");
}

TEST_CASE("ctd: a pattern takes its longest match, with no recursion on the input") {
    const auto matches = [](const std::string& pattern, const std::string& text) {
        return admits("REGEX(\"" + pattern + "\")", text);
    };
    CHECK(matches("a|ab|abc", "abc"));
    CHECK(matches("(a|ab)(c|bcd)?", "abcd"));
    CHECK(matches("a.b[\\\\][]x-][[:digit:]]\\.$", "a\nb\\-7."));
    CHECK(matches("(ab?){2,3}", "aaab"));
    CHECK(!matches("(ab?){2,3}", "aaaa"));
    CHECK(matches("(a?){1000000000}", "aa"));
    CHECK(!matches("(a+)+b", std::string(50'000, 'a')));
    CHECK(matches("[a-z]{1,1000000}", std::string(200'000, 'a')));
    CHECK(!admits(R"(REGEX("a*") STRING("a"))", "aa"));
}

TEST_CASE("ctd: a mistake in the program names its line") {
    CHECK(ruling("SPACE\nINT(1 2)") == "mistake on 2: expected ',', found '2'");
    CHECK(ruling("REP(1)\nSPACE") == "mistake on 2: expected 'END', found the end");
    CHECK(ruling("\n\nSET(a=1/0)") == "mistake on 3: a number is divided by zero");
    for (const std::string& program : std::vector<std::string>{
             "ASSERT(1)", "SET(a=(1<2))", "INT(0,1.5)", "REP(-1) END", "SET(a=9^(9^9))",
             "STRING(1)", "REGEX(\"(\")", "STRING(\"", "SET(a=" + std::string(9'999, '(')}) {
        CHECK_MESSAGE(ruling(program).starts_with("mistake on 1"), program);
    }
    CHECK_THROWS_AS(ruling("SET(a=9^9999) WHILE(a>0) END"), OutOfSteps);
}

TEST_CASE("ctd: the tally tells which bounds an input reaches") {
    const Script script = parse(R"(INT(1,10^3,n) SPACE INT(1,n,a) SPACE INT(1,n,b) ASSERT(a<b)
                                   REGEX("x+",s) ASSERT(STRLEN(s)<=9))");
    Tally tally(script);
    Budget budget;
    REQUIRE(!objection_to("5 1 4xx", script, budget, &tally));
    CHECK(tally.log() == R"("a": min-value-hit max-value-hit
constant-bounds "a": 1 ?
values "a": 1 ?
"b": min-value-hit
constant-bounds "b": ? n
values "b": ? ?
"n":
constant-bounds "n": 1 1000
values "n": 5 5
"the length of s": min-value-hit
constant-bounds "the length of s": ? 9
values "the length of s": ? 2
)");
}

}  // namespace
}  // namespace judge::ctd
