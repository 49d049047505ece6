#include "support/file_record.hpp"

#include <sys/stat.h>

#include <set>
#include <utility>

#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

thread_local FileRecord* kept_record = nullptr;

}  // namespace

FileRecord::Keeping::Keeping(FileRecord* record) : outer_(std::exchange(kept_record, record)) {}

FileRecord::Keeping::~Keeping() {
    kept_record = outer_;
}

FileRecord* FileRecord::current() {
    return kept_record;
}

std::string FileRecord::state_of(const fs::path& path, Aspect aspect) const {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "absent";
    if (S_ISREG(status.st_mode)) return aspect == Aspect::content ? file_identity(path) : "file";
    if (!S_ISDIR(status.st_mode)) return "special";
    // A link may have been turned to another folder.
    std::string folder = fmt::format("folder {} {}", status.st_ino, status.st_mode);
    if (aspect != Aspect::names) return folder;

    const fs::path real = resolved(path);
    std::set<std::string> names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(path, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        // Editors keep their drafts in hidden files, and no reader lists those outside a hidden
        // folder.
        const std::string name = entry->path().filename();
        const bool is_listed = !name.starts_with('.') || real.filename().native().starts_with('.');
        if (is_listed && !contains(ignored_, real / name)) names.insert(name);
    }
    return Key().add_each(folder, names).hex();
}

void FileRecord::note(const fs::path& path, Aspect aspect) {
    const std::lock_guard lock(mutex_);
    if (states_.contains({path, aspect})) return;
    const auto is_it = [&](const fs::path& file) {
        return file.filename() == path.filename() && file == resolved(path);
    };
    if (std::ranges::none_of(ignored_, is_it)) states_[{path, aspect}] = state_of(path, aspect);
}

void FileRecord::take_over(const FileRecord& other) {
    const std::scoped_lock lock(mutex_, other.mutex_);
    states_.insert(other.states_.begin(), other.states_.end());
}

std::string FileRecord::changes() const {
    const std::lock_guard lock(mutex_);
    std::string changes;
    for (const auto& [what, first] : states_) {
        const std::string now = state_of(what.first, what.second);
        if (now != first) changes += what.first + " " + now + "\n";
    }
    return changes;
}

}  // namespace judge
