#include "toolchain/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdlib>

#include <grp.h>
#include <pwd.h>
#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/hash.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

constexpr std::size_t hash_length = 64;
constexpr std::size_t max_build_file_bytes = 1024 * mib;

// A build's manifest is a hash of its files, and then their names. Checking the hash would cost
// more than running the program, so a check leaves a stamp. That holds until a file is touched or
// the machine restarts.
constexpr const char* manifest_name = ".judge-manifest";
constexpr const char* stamp_name = ".judge-stamp";

/// The contents are given, so that a file that was lost while the folder was written is missed.
std::string manifest_of(const FileSet& files, const fs::path& folder) {
    Key key;
    std::string names;
    for (const auto& [name, bytes] : files) {
        std::error_code gone;
        const auto mode = static_cast<int>(fs::status(folder / name, gone).permissions());
        key.add("name", name).add("mode", std::to_string(mode)).add("bytes", bytes);
        names.append(name).push_back('\0');
    }
    return key.hex() + names;
}

Strings names_in(const std::string& manifest) {
    Strings names;
    for (std::size_t at = hash_length; at < manifest.size(); at += names.back().size() + 1) {
        names.emplace_back(manifest.c_str() + at);
    }
    return names;
}

std::string stamp_of(const fs::path& folder, const std::string& manifest) {
    // After a power cut, a file can have its size and times and yet have lost its contents.
    static const std::string boot =
        read_plain_file("/proc/sys/kernel/random/boot_id", kib).value_or("");
    Key key = Key().add_each(boot, manifest);
    for (const std::string& name : names_in(manifest))
        key.add("file", file_identity(folder / name));
    return key.hex();
}

bool is_whole(const fs::path& folder) {
    const auto manifest = read_plain_file(folder / manifest_name, max_settings_bytes);
    if (!manifest) return false;
    const std::string stamp = stamp_of(folder, *manifest);
    if (read_plain_file(folder / stamp_name, hash_length) == stamp) return true;

    FileSet files;
    for (const std::string& name : names_in(*manifest)) {
        auto bytes = read_plain_file(folder / name, max_build_file_bytes);
        if (!bytes) return false;
        files[name] = std::move(*bytes);
    }
    if (manifest_of(files, folder) != *manifest) return false;
    const Descriptor file(
        open((folder / stamp_name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644));
    write_all(file.get(), stamp);  // without it, the next check is only slower
    return true;
}

/// Many systems give each user a group of their own, and let it write.
bool is_own_group(gid_t id) {
    const passwd* user = getpwuid(geteuid());
    const group* named = getgrgid(id);
    return user && named && user->pw_gid == id && !named->gr_mem[0] &&
           std::string_view(user->pw_name) == named->gr_name;
}

bool is_open_to_others(const fs::path& folder) {
    struct stat status {};
    checked(stat(folder.c_str(), &status), folder.native());
    return status.st_uid != geteuid() || (status.st_mode & S_IWOTH) ||
           ((status.st_mode & S_IWGRP) && !is_own_group(status.st_gid));
}

void write_build(const fs::path& folder, const FileSet& files) {
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes, 0755);
    write_file(folder / manifest_name, manifest_of(files, folder));
    // Whatever the umask, a program that runs as another user must get in.
    chmod(folder.c_str(), 0755);
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
         entry.increment(gone)) {
        if (entry->is_directory(gone)) chmod(entry->path().c_str(), 0755);
    }
}

}  // namespace

Cache::Cache(const fs::path& root) : root_(resolved(root)), trimmer_(root_) {
    std::error_code error;
    if (fs::create_directories(root_, error)) chmod(root_.c_str(), 0700);
    if (!error && access(root_.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
    if (error) {
        throw MachineError(Advice::cache_folder, "cannot use {} as the cache: {}", root_.native(),
                           error.message());
    }
    if (is_open_to_others(root_)) {
        throw MachineError(
            Advice::cache_folder,
            "another user owns the cache {} or can write to it, and so could swap its programs",
            root_.native());
    }
    TempFolder::sweep(temp_folder());
    trimmer_.trim_if_due();
}

fs::path Cache::default_root() {
    fs::path root = own_folder("XDG_CACHE_HOME", ".cache");
    if (!is_within(root, "/nonexistent")) return root;
    throw MachineError(Advice::cache_folder, "HOME is not set, so there is no place for the cache");
}

std::optional<std::string> Cache::load(const std::string& key) const {
    const fs::path file = root_ / "data" / key;
    auto bytes = read_plain_file(file, max_case_bytes + hash_length);
    if (!bytes || bytes->size() < hash_length) return std::nullopt;
    const std::string checksum = bytes->substr(bytes->size() - hash_length);
    bytes->resize(bytes->size() - hash_length);
    if (sha256(*bytes) != checksum) return std::nullopt;
    CacheTrimmer::note_use(file);
    return bytes;
}

void Cache::store(const std::string& key, std::string_view bytes) const {
    const fs::path file = root_ / "data" / key;
    try {
        // In place, so that a kill leaves no draft behind. The checksum exposes a partial write.
        write_file(file, std::string(bytes) + sha256(bytes));
        trimmer_.note_growth(bytes.size());
    } catch (const MachineError&) {
        unlink(file.c_str());  // the caller has the value, so only a later run is slower
    }
}

bool Cache::has_folder(const std::string& key) const {
    if (!is_whole(folder(key))) return false;
    CacheTrimmer::note_use(folder(key));
    return true;
}

void Cache::store_folder(const std::string& key, const FileSet& files) const {
    const TempFolder staging(temp_folder());
    const fs::path draft = staging.path() / "new";
    try {
        write_build(draft, files);
    } catch (const MachineError&) {
        if (fs::exists(staging.path())) throw;
        return;  // the cache is being deleted, and the build with it
    }

    // Another judge may have been quicker, and its programs may be running from its folder.
    std::error_code error;
    fs::create_directories(folder(key).parent_path(), error);
    fs::rename(draft, folder(key), error);
    if (error && !has_folder(key)) {
        fs::rename(folder(key), staging.path() / "damaged", error);
        fs::rename(draft, folder(key), error);
    }
    if (error && error != std::errc::no_such_file_or_directory && !has_folder(key)) {
        throw MachineError(Advice::cache_folder, "cannot write to the cache {}: {}", root_.native(),
                           error.message());
    }
    if (fs::path(key).is_absolute()) return;
    std::size_t bytes = 16 * kib;  // the folder, its manifest and its stamp
    for (const auto& [name, content] : files) bytes += content.size();
    trimmer_.note_growth(bytes);
}

std::string Cache::folder_identity(const std::string& key) const {
    return file_identity(folder(key) / manifest_name);
}

}  // namespace judge
