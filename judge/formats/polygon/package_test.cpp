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

TEST_CASE("a source's type gives its standard") {
    for (const auto& [type, year] : {std::pair("cpp.g++17", "17"),
                                     {"cpp.gcc13-64-winlibs-g++20", "20"},
                                     {"cpp.gcc14-64-msys2-g++23", "23"},
                                     {"cpp.ms2017", "17"},
                                     {"cpp.g++", ""},
                                     {"c.gcc", "11"},
                                     {"python.3", ""}}) {
        Polygon package;
        package.assets = "<checker>" + source_xml("files/check.c", type) + "</checker>";
        package.solutions =
            R"(<solution tag="main">)" + source_xml("solutions/main.c", type) + "</solution>";
        const Reading reading = read_polygon(package);
        const Strings years = {reading->checkers.at(0).source.build.standard,
                               reading->reference.value().source.build.standard,
                               reading->submissions.at(0).source.build.standard};
        CHECK(years == Strings(3, year));
    }
}

TEST_CASE("what could bear on judging in a problem.xml is followed or named") {
    Polygon package;
    package.add_groups();
    CHECK(read_polygon(package).warnings().empty());
    package.judging = R"(cpu-speed="3600" stack-limit="1")";
    package.assets = R"(<checker type="ejudge">)" + source_xml("files/check.c") +
                     "</checker><interactor>" + source_xml("files/check.c") +
                     "<runs/></interactor>";
    package.solutions +=
        solution_xml("accepted", "main.c",
                     R"(<extra-tags><extra-tag testset="pretests" tag="rejected"/></extra-tags>)");
    const Reading reading = read_polygon(package);
    for (const char* key :
         {"judging.stack-limit", "checker.type: ejudge", "interactor.runs", "extra-tag.testset"})
        CHECK_WARNS(reading, key);
}

}  // namespace judge::test
