#include "toolchain/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdlib>
#include <cstring>

#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/temp_folder.hpp"

namespace judge {
namespace {

constexpr std::size_t hash_length = 64;
constexpr const char* manifest_name = ".manifest";
constexpr std::time_t day = 24 * 60 * 60;
constexpr std::time_t kept_unused = 30 * day;

/// Hashing a build would cost more than running it. Any damage changes a size or a time.
std::string manifest_of(const fs::path& folder) {
    std::string manifest;
    for (const fs::path& file : list_files_below(folder)) {
        struct stat status {};
        stat(file.c_str(), &status);
        manifest +=
            fmt::format("{} {} {}.{} {}\n", status.st_size, status.st_mode, status.st_mtim.tv_sec,
                        status.st_mtim.tv_nsec, file.lexically_relative(folder).native());
    }
    return manifest + "end\n";
}

std::time_t seconds_unused(const fs::path& file) {
    struct stat status {};
    stat(file.c_str(), &status);
    return std::time(nullptr) - std::max(status.st_atime, status.st_mtime);
}

}  // namespace

Cache::Cache(const fs::path& root) : root_(resolved(root)) {
    std::error_code error;
    if (fs::create_directories(root_, error)) chmod(root_.c_str(), 0700);
    if (!error && access(root_.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
    if (error) {
        throw MachineError(Advice::cache_folder, "cannot use {} as the cache: {}", root_.native(),
                           error.message());
    }
    TempFolder::sweep(temp_folder());
    drop_unused();
}

fs::path Cache::default_root() {
    const char* cache_home = std::getenv("XDG_CACHE_HOME");
    if (cache_home && *cache_home == '/') return fs::path(cache_home) / "judge";
    const char* home = std::getenv("HOME");
    if (home && *home == '/') return fs::path(home) / ".cache/judge";
    throw MachineError(Advice::cache_folder, "HOME is not set, so there is no place for the cache");
}

void Cache::drop_unused() const {
    const fs::path stamp = root_ / ".trimmed";
    if (seconds_unused(stamp) < day) return;
    write_file(stamp, "");
    for (const char* kind : {"builds", "data"}) {
        for (const fs::path& entry : list_folder(root_ / kind)) {
            if (entry.filename().native().size() != hash_length) continue;
            const fs::path read_on_use = fs::is_directory(entry) ? entry / manifest_name : entry;
            if (seconds_unused(read_on_use) > kept_unused) remove_tree(entry);
        }
    }
}

std::optional<std::string> Cache::load(const std::string& key) const {
    auto bytes = read_plain_file(root_ / "data" / key, max_case_bytes + hash_length);
    if (!bytes || bytes->size() < hash_length) return std::nullopt;
    const std::string checksum = bytes->substr(bytes->size() - hash_length);
    bytes->resize(bytes->size() - hash_length);
    return sha256(*bytes) == checksum ? std::move(bytes) : std::nullopt;
}

void Cache::store(const std::string& key, std::string_view bytes) const {
    // In place, so that a kill leaves no draft behind. The checksum exposes a partial write.
    write_file(root_ / "data" / key, std::string(bytes) + sha256(bytes));
}

bool Cache::has_folder(const std::string& key) const {
    const auto manifest = read_plain_file(folder(key) / manifest_name, max_settings_bytes);
    return manifest && *manifest == manifest_of(folder(key));
}

void Cache::store_folder(const std::string& key, const FileSet& files) const {
    const TempFolder staging(temp_folder());
    const fs::path draft = staging.path() / "new";
    fs::create_directory(draft);
    for (const auto& [name, bytes] : files) write_file(draft / name, bytes, 0755);
    // Whatever the umask, a program that runs as another user must get in.
    chmod(draft.c_str(), 0755);
    for (const auto& entry : fs::recursive_directory_iterator(draft)) {
        if (entry.is_directory()) chmod(entry.path().c_str(), 0755);
    }
    write_file(draft / manifest_name, manifest_of(draft));

    if (has_folder(key)) return;
    fs::create_directories(folder(key).parent_path());
    std::error_code absent;
    fs::rename(folder(key), staging.path() / "damaged", absent);
    if (rename(draft.c_str(), folder(key).c_str()) != 0 && !has_folder(key)) {
        throw MachineError(Advice::cache_folder, "cannot write to the cache {}: {}", root_.native(),
                           std::strerror(errno));
    }
}

Descriptor Cache::lock(const std::string& key) const {
    // Each key locks one byte of one file. Without a lock, work is only done twice.
    Descriptor file(open((root_ / ".locks").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644));
    struct flock byte {};
    byte.l_type = F_WRLCK;
    byte.l_start = static_cast<off_t>(std::stoull(key.substr(0, 12), nullptr, 16));
    byte.l_len = 1;
    TEMP_FAILURE_RETRY(fcntl(file.get(), F_OFD_SETLKW, &byte));
    return file;
}

}  // namespace judge
