#include "support/temp_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <vector>

namespace judge {
namespace {

constexpr std::string_view name_prefix = "judge-scratch-";

Descriptor open_folder(const fs::path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC | O_NOFOLLOW));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    return entries;
}

/// The parent may be a cache that is being deleted just now.
fs::path make_unique_folder(const fs::path& parent) {
    constexpr int most_attempts = 5;
    for (int attempt = 1;; ++attempt) {
        std::error_code error;
        fs::create_directories(parent, error);
        std::string name = (parent / name_prefix).native() + "XXXXXX";
        if (!error && mkdtemp(name.data())) return name;
        if (!error) error.assign(errno, std::generic_category());
        if (error != std::errc::no_such_file_or_directory || attempt == most_attempts) {
            throw std::system_error(error, "cannot make a folder in " + parent.native());
        }
    }
}

}  // namespace

TempFolder::TempFolder(const fs::path& parent) {
    // Another process may sweep the folder away before we hold its lock.
    bool is_being_swept = false;
    do {
        path_ = make_unique_folder(parent);
        lock_ = open_folder(path_);
        is_being_swept =
            lock_ && flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    } while (is_being_swept || !fs::exists(path_));
}

TempFolder::~TempFolder() {
    remove_tree(path_);
}

void TempFolder::sweep(const fs::path& parent) {
    for (const fs::path& entry : entries_of(parent)) {
        if (!entry.filename().native().starts_with(name_prefix)) continue;
        const Descriptor folder = open_folder(entry);
        if (folder && flock(folder.get(), LOCK_EX | LOCK_NB) == 0) remove_tree(entry);
    }
}

void remove_tree(const fs::path& root) {
    if (unlink(root.c_str()) == 0 || errno != EISDIR) return;
    chmod(root.c_str(), 0700);
    // Nested folders are moved up before they are emptied, so no path grows past PATH_MAX.
    std::vector<fs::path> folders = {root};
    for (unsigned long moved = 0; !folders.empty();) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        for (const fs::path& entry : entries_of(folder)) {
            if (unlink(entry.c_str()) == 0 || errno != EISDIR) continue;
            chmod(entry.c_str(), 0700);
            fs::path target = entry;
            while (folder != root && access(target.c_str(), F_OK) == 0) {
                target = root / std::to_string(moved++);
            }
            if (rename(entry.c_str(), target.c_str()) == 0) folders.push_back(target);
        }
        if (folder != root) rmdir(folder.c_str());
    }
    rmdir(root.c_str());
}

}  // namespace judge
