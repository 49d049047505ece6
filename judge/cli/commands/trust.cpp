#include "support/trust.hpp"

#include <unistd.h>

#include "cli/command.hpp"
#include "cli/context.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

struct TrustCall : Options {
    std::string file;
    bool forget = false;
};

void declare_trust(CommandLine& line, TrustCall& options) {
    line.operand("FILE", as_text(options.file), CommandLine::Need::optional);
    line.option({"--forget", "", "Take the trust back"}, as_flag(options.forget));
}

/// Never more than one, so that no file is trusted unread along with another.
fs::path file_to_trust(const TrustCall& options) {
    if (!options.file.empty()) return options.file;
    for (const fs::path& file :
         {find_workspace(options.root).root() / "languages.json", fs::absolute("judge.json")}) {
        if (fs::exists(file)) return file;
    }
    throw CallError("there is no languages.json or judge.json here; name the file to trust");
}

Exit trust(const TrustCall& options) {
    const fs::path file = file_to_trust(options);
    if (options.forget) {
        forget_trust(file);
    } else {
        remember_trust(file, read_file(file, max_settings_bytes));
    }
    Console(STDOUT_FILENO)
        .print(visible_line(display_path(file)) +
               (options.forget ? " is no longer trusted\n" : " is trusted, until it changes\n"));
    return Exit::success;
}

}  // namespace

Subcommand trust_command() {
    return {{"trust",
             "Let a languages.json or a judge.json reach outside the sandbox\n"
             "Read it first. By default it is the workspace's languages.json, or else this "
             "folder's judge.json.",
             {"judge trust", "judge trust ../judge.json", "judge trust --forget"}},
            declare_trust,
            trust};
}

}  // namespace judge::cli
