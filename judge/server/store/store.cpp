#include "server/store/store.hpp"

#include <fcntl.h>

#include "support/files.hpp"
#include "support/temp_folder.hpp"
#include "workspace/store.hpp"

namespace judge::club {
namespace {

constexpr int application_id = 0x4A554447;  // "JUDG"

Strings schema_steps() {
    return converted(read_installed_files(install_prefix() / "share/judge/schema"),
                     [](const auto& file) { return file.second; });
}

/// SQLite gives its journals the mode of this file.
void create_private_file(const fs::path& file) {
    const Descriptor created(checked(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
                                     "cannot create " + display_path(file)));
}

fs::path store_file(const fs::path& folder, Store::IfAbsent if_absent) {
    fs::path file = Store::file_in(folder);
    if (fs::exists(file)) return file;
    if (if_absent == Store::IfAbsent::refuse) {
        throw CallError("{} holds no server's store; name the folder that does with --data",
                        display_path(folder));
    }
    if (fs::create_directories(folder)) {
        fs::permissions(folder, fs::perms::owner_all);
        write_file(folder / ".gitignore", "*\n");
    }
    create_private_file(file);
    return file;
}

}  // namespace

void migrate(Database& database, const Strings& steps, const fs::path& file) {
    const auto version = database.integer("SELECT user_version AS n FROM pragma_user_version");
    const auto owner = database.integer("SELECT application_id AS n FROM pragma_application_id");
    if (owner != application_id && database.first("SELECT 1 FROM sqlite_schema"))
        throw CallError("{} is another program's database; move it away", display_path(file));
    if (version > std::ssize(steps)) {
        throw CallError("{} has version {}, and this judge knows only {}; upgrade the judge",
                        display_path(file), version, steps.size());
    }
    for (auto step = version; step < std::ssize(steps); ++step) {
        database.script(steps[step]);
        database.script(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}",
                                    step + 1, application_id));
    }
}

Store::Store(const fs::path& folder, IfAbsent if_absent)
    : writer_(store_file(folder, if_absent)), reader_(file_in(folder)) {
    writer_.database.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    write([&](Database& database) { migrate(database, schema_steps(), file_in(folder)); });
    writer_.database.script("PRAGMA journal_mode = WAL");
    reader_.database.script("PRAGMA query_only = ON");
}

void Store::back_up(const fs::path& file) {
    const TempFolder drafts(resolved(file).parent_path());
    const fs::path draft = drafts.path() / "backup";
    create_private_file(draft);
    const std::lock_guard lock(writer_.mutex);
    writer_.database.query("VACUUM INTO ?", draft.native());
    const std::string action = "cannot write " + display_path(file);
    checked(fsync(Descriptor(open(draft.c_str(), O_RDONLY | O_CLOEXEC)).get()), action);
    fs::rename(draft, file);
}

}  // namespace judge::club
