#include "statement/printing.hpp"

#include <unistd.h>

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/temp_folder.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::statement {

fs::path find_chromium() {
    for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
        if (const std::vector<fs::path> found = find_on_path(name); !found.empty())
            return found.front();
    }
    throw MachineError(
        "a PDF needs Chromium; install it with: apt install chromium, or write an .html file and "
        "print that from your browser");
}

std::string printed(const std::string& page, const fs::path& temp_folder) {
    constexpr Limits limits = {.cpu_s = 300, .wall_s = 300, .memory_mib = 8192};
    const TempFolder folder(temp_folder);
    const fs::path source = folder.path() / "page.html";
    const fs::path pdf = folder.path() / "page.pdf";
    write_file(source, page + "<style>@page { size: A4; }</style>");
    Strings argv = split_words(
        "--headless --disable-gpu --no-first-run --disable-background-networking --disable-sync "
        "--disable-component-update --disable-extensions --disable-quic --no-pdf-header-footer "
        "--generate-pdf-document-outline");
    if (geteuid() == 0) argv.emplace_back("--no-sandbox");  // or it does not start
    // Its socket lies there, and the path of a work folder is too long for one.
    argv.insert(argv.begin(),
                {"env", "TMPDIR=" + fs::temp_directory_path().native(), find_chromium()});
    append(argv, {"--host-resolver-rules=MAP * ~NOTFOUND",
                  "--user-data-dir=" + (folder.path() / "profile").native(),
                  "--print-to-pdf=" + pdf.native(), source});
    const Run run = run_own_tool(argv, temp_folder, limits);
    if (!run.exited_with(0) || !fs::exists(pdf))
        throw MachineError("Chromium {}, and printed no PDF:\n{}", describe(run, limits),
                           run.errors);
    return read_file(pdf, 1024 * mib);
}

}  // namespace judge::statement
