// What is wrong with a problem of library-checker-problems.
#include "tests/support/reading.hpp"

namespace judge::test {

TEST_CASE("a broken info.toml, and a problem outside its checkout, are named") {
    const Space space;
    const std::string folder = "checkout/sample/sum";
    for (const std::string& name :
         Strings{"checkout/generate.py", "checkout/common/random.h", folder + "/sol/correct.cpp",
                 folder + "/checker.cpp", folder + "/verifier.cpp", folder + "/gen/example_00.in"})
        space.write(name, "");
    for (const std::string typo :
         {"[[tests", "[[tests]", "[[[tests]]", "[[tests]]]", "[.]", "é = 1"}) {
        space.write(folder + "/info.toml", "timelimit = 2\n" + typo);
        CHECK_REFUSED(read_in(space, folder), "info.toml, line 2, is not valid TOML");
    }

    space.write(folder + "/info.toml",
                "title = 'Sum'\ntimelimit = 2\n[[tests]]\nname = 'example.in'\nnumber = 1");
    CHECK(read_in(space, folder).case_ids() == "example_00");
    space.write(folder + "/info.toml",
                read(space / folder / "info.toml") +
                    "\n[[solutions]]\nname = 'a.cpp'\nwrong = true\nallow_mle = true");
    CHECK_FALSE(read_in(space, folder)->submissions.at(1).expectation.is_accepted());
    CHECK_WARNS(read_in(space, folder), "\"solutions.allow_mle\", which is ignored");
    fs::rename(space / folder, space / "alone");
    CHECK_REFUSED(read_in(space, "alone"), "is not in a checkout");
}

}  // namespace judge::test
