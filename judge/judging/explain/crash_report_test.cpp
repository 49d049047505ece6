#include "judging/explain/crash_report.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

std::string explained(std::string_view errors) {
    Program program;
    program.name = "mine.cpp";
    program.entry = "solution.cpp";
    program.is_renamed = true;
    program.files = {{"solution.cpp", "first\n  second\n"}};
    const auto crash = read_crash_report(program, errors);
    return crash ? summary_of(*crash) + " | " + crash->code : "nothing";
}

const std::string abort_report =
    "==1==ERROR: AddressSanitizer: ABRT on unknown address\n"
    "    #0 stdlib/abort.c:79\n    #1 <null>\n    #2 solution.cpp:2\n    #3 solution.cpp:1\n";

}  // namespace

TEST_CASE("an abort is explained by what was printed before it") {
    CHECK(explained("terminate called after throwing an instance of 'std::out_of_range'\n"
                    "  what():  map::at\n" +
                    abort_report) == "mine.cpp:2: uncaught std::out_of_range: map::at | second");
    CHECK(explained("program: solution.cpp:2: int main(): Assertion `n > 0' failed.\n" +
                    abort_report) == "mine.cpp:2: assertion `n > 0` failed | second");
    CHECK(explained(abort_report) == "mine.cpp:2: abort was called | second");
}

TEST_CASE("the last report counts, and only its first stack") {
    CHECK(explained(
              "solution.cpp:1:2: runtime error: signed integer overflow\n    #0 solution.cpp:1\n\n"
              "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n"
              "READ of size 4 at 0x1 thread T0\n    #0 /usr/include/vector:9\n\n"
              "freed by thread T0 here:\n    #0 solution.cpp:2\n\n"
              "SUMMARY: AddressSanitizer: heap-use-after-free vector:9\n") ==
          "invalid read (heap-use-after-free) | ");
}

TEST_CASE("what a program prints itself cannot upset the reading of a report") {
    CHECK(explained("only my own words") == "nothing");
    CHECK(explained("runtime error: x\n    #0 solution.cpp:99999999999999999999999") ==
          "mine.cpp:0: x | ");
}

}  // namespace judge
