#include "support/files.hpp"

#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>

#include <atomic>
#include <climits>
#include <cstdio>
#include <cstring>
#include <mutex>

#include "support/bounds.hpp"
#include "support/descriptor.hpp"
#include "support/diagnostic.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

/// From errno.
Diagnostic refusal_to(std::string_view action, const fs::path& path) {
    const int error = errno;
    const char* remedy = error == ENOENT                      ? "check the path"
                         : error == EACCES || error == EROFS  ? "check its permissions"
                         : error == ENOSPC || error == EDQUOT ? "free some space"
                         : error == EISDIR                    ? "name a file"
                                                              : "";
    const std::string name = display_path(path);
    return {name, 0, fmt::format("cannot {} {}: {}", action, name, std::strerror(error)), remedy};
}

[[noreturn]] void fail_to_write(const fs::path& path) {
    throw MachineError("{}", refusal_to("write", path).text());
}

[[noreturn]] void fail_to_read(const fs::path& path) {
    const bool is_the_machine = errno == EMFILE || errno == ENFILE || errno == ENOMEM;
    const Diagnostic refusal = refusal_to("read", path);
    if (is_the_machine) throw MachineError("{}", refusal.text());
    throw FileError({refusal});
}

std::string read_up_to(const Descriptor& file, const fs::path& path, std::size_t expected,
                       std::size_t max_bytes) {
    std::string bytes(std::min(expected + 1, max_bytes), '\0');
    std::size_t filled = 0;
    while (filled < max_bytes) {
        if (filled == bytes.size()) bytes.resize(std::min(2 * filled + 4 * kib, max_bytes));
        const ssize_t count = read(file.get(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) fail_to_read(path);
        if (count > 0) filled += count;
    }
    bytes.resize(filled);
    return bytes;
}

/// Null for a file or a folder.
const char* special_kind(fs::file_type type) {
    if (type == fs::file_type::fifo) return "a named pipe";
    if (type == fs::file_type::socket) return "a socket";
    if (type == fs::file_type::character || type == fs::file_type::block) return "a device";
    return nullptr;
}

Descriptor create(const fs::path& path) {
    constexpr int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW;
    Descriptor file(open(path.c_str(), flags, 0666));
    if (file || errno != ENOENT) return file;
    std::error_code reported_by_open;
    fs::create_directories(path.parent_path(), reported_by_open);
    return Descriptor(open(path.c_str(), flags, 0666));
}

void collect_files(const fs::path& folder, int depth, std::vector<fs::path>& files) {
    constexpr int deepest = 32;
    if (depth > deepest) {
        throw FileError(folder, "is nested too deeply", "remove the link that loops");
    }
    for (fs::path& entry : list_folder(folder)) {
        if (fs::is_directory(entry)) {
            collect_files(entry, depth + 1, files);
        } else {
            files.push_back(std::move(entry));
        }
    }
}

struct DisplayedFolders {
    std::mutex mutex;
    std::map<fs::path, fs::path> shown;
} displayed_folders;

fs::path as_displayed(const fs::path& path) {
    const std::lock_guard lock(displayed_folders.mutex);
    for (const auto& [folder, shown] : displayed_folders.shown) {
        if (is_within(path, folder))
            return path == folder ? shown : shown / path.lexically_relative(folder);
    }
    return path;
}

}  // namespace

const fs::path& recorded(const fs::path& path, FileRecord::Aspect aspect) {
    FileRecord* record = FileRecord::current();
    // An unzipped file is gone once it is judged. It is the zip that is recorded.
    if (record && as_displayed(path) == path) record->note(path, aspect);
    return path;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    // Before opening it, which alone may wait for ever or act on a device.
    if (const char* kind = special_kind(disk::status(path, std::nothrow).type())) {
        throw FileError(path, fmt::format("is {}, not a plain file", kind),
                        "replace it with a file");
    }
    return read_file_or_pipe(path, max_bytes);
}

std::string read_file_or_pipe(const fs::path& path, std::size_t max_bytes) {
    recorded(path, FileRecord::Aspect::content);
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0) fail_to_read(path);
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size <= max_bytes) {
        std::string bytes = read_up_to(file, path, size, max_bytes + 1);
        if (bytes.size() <= max_bytes) return bytes;
    }
    throw FileError(path,
                    fmt::format("is over the limit of {} MiB for such a file", max_bytes / mib),
                    "use a smaller one");
}

std::string read_text(const fs::path& path, std::size_t max_bytes) {
    return clean_text(read_file(path, max_bytes), path);
}

std::optional<std::string> read_plain_file(const fs::path& path, std::size_t max_bytes) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return read_up_to(file, path, status.st_size, max_bytes);
}

void write_file(const fs::path& path, std::string_view bytes, unsigned mode) {
    const Descriptor file = create(path);
    if (!file || !write_all(file.get(), bytes)) fail_to_write(path);
    fchmod(file.get(), mode);  // some file systems have no modes
}

bool rename_unless_present(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
    if (errno != EINVAL || link(from.c_str(), to.c_str()) != 0) return false;  // NFS lacks the flag
    unlink(from.c_str());
    return true;
}

bool write_atomically(const fs::path& path, std::string_view bytes, IfPresent if_present) {
    static std::atomic<unsigned> drafts = 0;
    const fs::path draft = path.parent_path() / fmt::format(".draft-{}-{}", getpid(), drafts++);
    const Descriptor file = create(draft);
    if (file && write_all(file.get(), bytes) &&
        (if_present == IfPresent::replace ? rename(draft.c_str(), path.c_str()) == 0
                                          : rename_unless_present(draft, path))) {
        return true;
    }
    const int error = errno;
    unlink(draft.c_str());
    if (error == EEXIST && if_present == IfPresent::keep) return false;
    errno = error;
    fail_to_write(path);
}

std::vector<std::string> list_names(const fs::path& folder) {
    std::error_code error;
    std::vector<std::string> names;
    for (const auto& entry :
         fs::directory_iterator(recorded(folder, FileRecord::Aspect::names), error)) {
        std::string name = entry.path().filename();
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    errno = error.value();
    if (error && errno != ENOENT && errno != ENOTDIR) fail_to_read(folder);
    std::sort(names.begin(), names.end());
    return names;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    return converted(list_names(folder), [&](const std::string& name) { return folder / name; });
}

std::vector<fs::path> list_subfolders(const fs::path& folder) {
    std::vector<fs::path> subfolders;
    std::error_code unreadable;
    for (const auto& entry :
         fs::directory_iterator(recorded(folder, FileRecord::Aspect::names), unreadable)) {
        if (entry.is_directory(unreadable) && !entry.path().filename().native().starts_with('.'))
            subfolders.push_back(entry);
    }
    std::sort(subfolders.begin(), subfolders.end());
    return subfolders;
}

std::vector<fs::path> list_files_below(const fs::path& folder) {
    std::vector<fs::path> files;
    collect_files(folder, 0, files);
    return files;
}

std::vector<fs::path> files_at(const fs::path& path) {
    return disk::is_directory(path) ? list_files_below(path) : std::vector{path};
}

std::vector<std::string> expand_glob(const fs::path& pattern) {
    glob_t matches{};
    glob(pattern.c_str(), 0, nullptr, &matches);
    std::vector<std::string> paths(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    return paths;
}

FileSet read_files_below(const fs::path& folder, std::size_t max_bytes_each) {
    FileSet files;
    for (const fs::path& file : list_files_below(folder)) {
        files[file.lexically_relative(folder)] = read_file(file, max_bytes_each);
    }
    return files;
}

std::string file_identity(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "absent";
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

bool is_file_name(std::string_view name) {
    return !name.empty() && name.size() <= NAME_MAX && name != "." && name != ".." &&
           !contains(name, '/') && !contains(name, '\0');
}

std::string extension_of(const fs::path& path) {
    return lower_case(path.extension().native());
}

fs::path resolved(const fs::path& path) {
    std::error_code unreadable;
    fs::path result = fs::weakly_canonical(fs::absolute(path), unreadable);
    if (unreadable) result = fs::absolute(path).lexically_normal();
    return result.has_filename() ? result : result.parent_path();
}

std::string display_path(const fs::path& path) {
    const fs::path shown = as_displayed(path);
    std::error_code error;
    const fs::path here = fs::current_path(error);
    if (error || shown.is_relative() || !is_within(shown, here)) return shown;
    return shown.lexically_relative(here);
}

void display_as(const fs::path& folder, const fs::path& shown) {
    const std::lock_guard lock(displayed_folders.mutex);
    displayed_folders.shown.erase(folder);
    if (!shown.empty()) displayed_folders.shown.emplace(folder, shown);
}

fs::path repository_of(const fs::path& file) {
    fs::path folder = resolved(file);
    for (std::error_code unreadable;
         folder.has_relative_path() && !fs::exists(folder / ".git", unreadable);)
        folder = folder.parent_path();
    return folder.has_relative_path() ? folder : fs::path();
}

bool is_in_folder_or_repository(const fs::path& file, const fs::path& folder) {
    if (is_within(file, folder)) return true;
    const fs::path repository = repository_of(folder);
    return !repository.empty() && is_within(file, repository);
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home && *home == '/' ? home : "/nonexistent";
}

fs::path own_folder(const char* variable, const char* below_home) {
    const char* named = std::getenv(variable);
    return (named && *named == '/' ? named : home_folder() / below_home) / "judge";
}

const fs::path& install_prefix() {
    static const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    return prefix;
}

std::string installed_file(const std::string& name) {
    return read_file(install_prefix() / "share/judge" / name, max_source_bytes);
}

}  // namespace judge
