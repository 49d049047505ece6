// Any text as TOML: it is read, or refused with a message.
#include "formats/library_checker/problem.hpp"
#include "support/diagnostic.hpp"
#include "support/files.hpp"
#include "support/temp_folder.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    static const TempFolder folder(fs::temp_directory_path());
    const fs::path file = folder.path() / "info.toml";
    write_file(file, {reinterpret_cast<const char*>(data), size});
    try {
        library_checker::read_toml(file);
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}
