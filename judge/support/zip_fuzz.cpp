// Any bytes as a zip: it is refused with a message, or all that it holds stays in its own folder.
#include <cstdlib>

#include "support/diagnostic.hpp"
#include "support/files.hpp"
#include "support/zip.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    static const TempFolder folder(fs::temp_directory_path());
    const fs::path zip = folder.path() / "p.zip";
    write_file(zip, {reinterpret_cast<const char*>(data), size});
    try {
        names_in_zip(zip);
        const Unzipped unzipped(zip, folder.path());
        if (list_names(unzipped.folder().parent_path()).size() != 1) std::abort();
        for (const auto& entry : fs::recursive_directory_iterator(unzipped.folder())) {
            std::error_code leads_nowhere;
            const fs::path end = fs::canonical(entry, leads_nowhere);
            if (!leads_nowhere && !is_within(end, unzipped.folder())) std::abort();
        }
    } catch (const FileError&) {
        return 0;
    } catch (const fs::filesystem_error&) {  // `read_problem` makes a FileError of it
        return 0;
    }
    return 0;
}
