#include "tests/support/test_files.hpp"

#include <doctest/doctest.h>

namespace judge::test {

void add_pair(const Folder& folder, const std::string& input, const std::string& answer,
              const std::string& sum) {
    folder.write(input, "1 2\r\n");
    folder.write(answer, sum);
}

void write_zip(const fs::path& zip, const Strings& entries) {
    fs::create_directories(zip.parent_path());
    const std::string script = R"(import sys, zipfile
entries = sys.stdin.buffer.read().split(b'\0')
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    for name, text in zip(entries[::2], entries[1::2]):
        archive.writestr(name.decode(), text))";
    const std::string input = join(entries, std::string(1, '\0'));
    REQUIRE(run({"python3", "-Wignore", "-c", script, zip}, {.input = input}).code == 0);
}

}  // namespace judge::test
