// The check that keeps the folders of judge/ in their order.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

Finished check_layers(const fs::path& root) {
    return run({"python3", source_root() / ".ci/check_layers.py", root});
}

}  // namespace

TEST_CASE("no include in the judge points upward") {
    CHECK_SAYS(check_layers(source_root() / "judge"), 0, "");
}

TEST_CASE("an include that points upward, or into a reader, is found however it is spelt") {
    const Folder tree;
    for (const char* header : {"support/a.hpp", "report/a.hpp", "formats/kattis/a.hpp"}) {
        tree.write(header, "");
    }
    const auto with = [&](const std::string& include) {
        tree.write("judging/a.cpp", "#include <vector>\n#include " + include + "\n");
        return check_layers(tree.path());
    };
    CHECK(with("\"support/a.hpp\"").code == 0);
    for (const char* upward : {"\"report/a.hpp\"", "<report/a.hpp>", "\"../report/a.hpp\""}) {
        CHECK_SAYS(with(upward), 1, "judging/a.cpp:2: judging/ may not use report/");
    }
    CHECK_SAYS(with("\"formats/kattis/a.hpp\""), 1, "only formats/ may know a format");
}

}  // namespace judge::test
