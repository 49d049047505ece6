#include "support/zip.hpp"

#include <doctest/doctest.h>

#include "support/diagnostic.hpp"
#include "tests/support/test_files.hpp"

namespace judge {

TEST_CASE("a name that no file can have is the zip's mistake, and not the machine's") {
    const test::Folder folder;
    const std::string deep = replace_all(std::string(3000, 'a'), "a", "a/");
    for (const std::string& name :
         Strings{"file/a", "file/a/b", "new/" + std::string(300, 'a'), deep + "a"}) {
        test::write_zip(folder / "a.zip", {"file", "", name, ""});
        CHECK_THROWS_AS(Unzipped(folder / "a.zip", folder.path()), FileError);
    }
}

}  // namespace judge
