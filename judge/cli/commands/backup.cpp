#include "cli/remote.hpp"
#include "server/store/store.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct BackupCall : StoreOptions {
    std::string file;
};

void declare_backup(CommandLine& line, BackupCall& options) {
    line.operand("FILE", as_text(options.file));
    add_data_option(line, options);
}

Exit back_up(const BackupCall& options) {
    if (fs::exists(fs::symlink_status(options.file)))
        throw CallError("{} is there already and would be lost; name a new file", options.file);
    club::Store(options.data_folder()).back_up(options.file);
    Console(STDOUT_FILENO).print("saved as " + visible_line(options.file) + "\n");
    return Exit::success;
}

}  // namespace

Subcommand backup_command() {
    return {
        {"backup",
         "Copy a server's store to a new file, also while the server runs\n"
         "To restore it, put it into an empty folder as store.sqlite, and name that with --data.",
         {"judge backup club-$(date +%F).sqlite"}},
        declare_backup,
        back_up};
}

}  // namespace judge::cli
