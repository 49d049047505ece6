// What is wrong with a Polygon package.
#include "tests/support/polygon.hpp"
#include "tests/support/reading.hpp"

namespace judge::test {
namespace {

Reading read_polygon(const Polygon& package) {
    package.write_xml();
    return read_in(package, "p");
}

}  // namespace

TEST_CASE("what is wrong with a Polygon package is named") {
    Polygon package;
    package.judging = R"(run-count="2")";
    CHECK_REFUSED(read_polygon(package), "several times on a test");
    package.judging.clear();
    package.tests = R"(<test/><test method="manual"/><test cmd="other 1"/>)";
    CHECK_REFUSED(read_polygon(package), "p/tests/02 is missing");
    CHECK_REFUSED(read_polygon(package), "calls the generator \"other\"");
    package.tests = "<test/>";
    package.solutions = solution_xml("main", "../../cases/sum/fixed/a.in");
    CHECK_REFUSED(read_polygon(package), "which is outside it");
    package.solutions.clear();
    CHECK_HAS(read_polygon(package)->missing_answers().at(0).text(), "no main solution");
    package.tests = "<test>";
    CHECK_REFUSED(read_polygon(package), "line 5, is not valid XML");
}

}  // namespace judge::test
