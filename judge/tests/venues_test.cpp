// A program is built and run as where its problem comes from.
#include "tests/support/package.hpp"
#include "tests/support/polygon.hpp"

namespace judge::test {
namespace {

TEST_CASE("a package's C++ gets none of the leniency that golfers have") {
    const Package package("name: Sum\n");
    const std::string source =
        "extern \"C\" int puts(const char*); int main() { int* p = 1; puts(\"3\"); }";
    CHECK_VERDICT(package.try_sum("a.cpp", source, {"--case", "fixed/a"}), "AC");
    CHECK_VERDICT(package.report({"run", "p", "a.cpp", "--time-limit", "1"}), "CE");
    CHECK(package.with("accepted/a.cpp", source)["verdict"].text() == "CE");
}

TEST_CASE("in a Polygon package %I64d is what it is on Windows") {
    Polygon package;
    package.write("p/solutions/main.c", R"(main() { long long a, b;
        scanf("%I64d%I64d", &a, &b); printf("%I64d", (a + b) << 32); })");
    package.check_with(
        R"(long long big; fscanf(fopen(v[3], "r"), "%lld", &big); return big >> 32 != got;)");
    CHECK_VERDICT(package.try_file(sum_in_c), "AC");
}

TEST_CASE("in a hole a program may be written as on code.golf") {
    const Space space;
    space.write("cases/echo/problem.json", R"({"input": "arguments", "compare": "exact"})");
    space.write("cases/echo/fixed/1.in", "a\nb\n");
    space.write("cases/echo/fixed/1.ans", "a\nb\n");
    const std::vector<std::array<std::string, 3>> programs = {
        {"node", "a.js", "#!/bin/node\nfor(a of arguments)write(a+'\\n');require('fs')//"},
        {"perl", "a.pl", "say for@ARGV"},
        {"php", "bare.php", "while($a=$argv[++$i])echo\"$a\n\""},
        {"php", "leaves.php", "?>a\n<?php echo\"b\n\""},
        {"php", "tagged.php", "a\n<?='b'?>\n\n"}};
    for (const auto& [tool, name, source] : programs) {
        if (!available(tool)) continue;
        space.write(name, source);
        CHECK_VERDICT(space.report({"run", "echo", name}), "AC");
    }
    if (available("php"))
        CHECK_VERDICT(space.try_sum("text.php", "3", {"--case", "fixed/a"}), "AC");
}

}  // namespace
}  // namespace judge::test
