#include "cli/command.hpp"
#include "formats/workspace/workspace.hpp"
#include "report/terminal/console.hpp"
#include "support/encoding.hpp"
#include "workspace/store.hpp"

namespace judge::cli {
namespace {

struct InitCall : Options {
    std::string folder;
};

void declare_init(CommandLine& line, InitCall& options) {
    line.operand("DIR", as_text(options.folder));
}

Exit init(const InitCall& options) {
    const std::string& folder = options.folder;
    if (folder.empty() || (fs::exists(folder) && !fs::is_directory(folder))) {
        throw CallError("\"{}\" is not a folder; name a new or empty one", folder);
    }
    FileSet files = read_installed_files(Workspace::installed_root());
    files["solutions/.gitattributes"] =
        "# Bytes are the score, so git must not convert line ends.\n* -text\n";
    add_to_workspace(folder, files);
    Console(STDOUT_FILENO)
        .print(visible(fmt::format("made a workspace with {}\nnext: {} && judge list\n",
                                   join(Workspace(folder).problem_names(), ", "),
                                   shell_line({"cd", folder}))));
    return Exit::success;
}

}  // namespace

Subcommand init_command() {
    return {{"init",
             "Make a workspace from the installed problems\nNo file is overwritten.",
             {"judge init golf"}},
            declare_init,
            init};
}

}  // namespace judge::cli
