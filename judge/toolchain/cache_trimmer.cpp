#include "toolchain/cache_trimmer.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <chrono>
#include <cstdlib>

#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using FileClock = fs::file_time_type::clock;

constexpr auto kept_unused = 30 * 24h;
constexpr std::size_t disk_block = 4 * kib;

/// Its length is the number of blocks added since the last trim. Appending needs no lock.
constexpr const char* growth_file = ".growth";
constexpr const char* trimmed_file = ".trimmed";

std::size_t configured_bytes() {
    const char* setting = std::getenv("JUDGE_CACHE_MIB");
    if (!setting || !*setting) return 2048 * mib;
    const auto size = parse_number(setting);
    if (!size || *size < 1 || *size > 1e9) {
        throw CallError("JUDGE_CACHE_MIB is \"{}\"; it must be a number of MiB, at least 1",
                        setting);
    }
    return static_cast<std::size_t>(*size * mib);
}

/// Anything else in the cache's folders is not ours to delete.
bool is_key(const std::string& name) {
    return name.size() == 64 && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::size_t bytes_on_disk(const fs::path& entry) {
    struct stat status {};
    if (lstat(entry.c_str(), &status) != 0) return 0;
    std::size_t bytes = std::max<std::size_t>(status.st_blocks * 512, status.st_size);
    if (!S_ISDIR(status.st_mode)) return bytes;
    std::error_code gone;
    for (fs::directory_iterator part(entry, gone), end; part != end; part.increment(gone)) {
        bytes += bytes_on_disk(*part);
    }
    return bytes;
}

struct CacheEntry {
    fs::file_time_type last_used;
    std::size_t bytes;
    std::string path;
    bool is_build;
};

std::vector<CacheEntry> entries_in(const fs::path& root) {
    std::vector<CacheEntry> entries;
    for (const std::string kind : {"builds", "data"}) {
        std::error_code gone;
        for (fs::directory_iterator entry(root / kind, gone), end; entry != end;
             entry.increment(gone)) {
            if (!is_key(entry->path().filename())) continue;
            entries.push_back({entry->last_write_time(gone), bytes_on_disk(*entry), entry->path(),
                               kind == "builds"});
        }
    }
    return entries;
}

}  // namespace

CacheTrimmer::CacheTrimmer(fs::path root)
    : root_(std::move(root)),
      most_bytes_(configured_bytes()),
      started_(FileClock::now() - 20ms) {}  // files' times lag behind the clock

void CacheTrimmer::note_use(const fs::path& entry) {
    utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
}

void CacheTrimmer::note_growth(std::size_t bytes) const {
    const Descriptor growth(
        open((root_ / growth_file).c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0644));
    if (!growth || !write_all(growth.get(), std::string(bytes / disk_block + 1, '.'))) return;
    if (lseek(growth.get(), 0, SEEK_CUR) * disk_block > most_bytes_ / 10) trim();
}

void CacheTrimmer::trim_if_due() const {
    std::error_code never;
    if (fs::last_write_time(root_ / trimmed_file, never) < FileClock::now() - 24h) trim();
}

void CacheTrimmer::trim() const {
    unlink((root_ / growth_file).c_str());
    const Descriptor stamp(creat((root_ / trimmed_file).c_str(), 0644));
    note_use(root_ / trimmed_file);

    std::vector<CacheEntry> entries = entries_in(root_);
    std::ranges::sort(entries, std::greater(), &CacheEntry::last_used);
    const auto now = FileClock::now();
    const auto in_use_since = std::max(started_, now - 1h);
    std::size_t bytes = most_bytes_ / 10;  // room to grow until the next trim
    for (const CacheEntry& entry : entries) {
        bytes += entry.bytes;
        if (entry.is_build && entry.last_used >= in_use_since) continue;
        if (bytes > most_bytes_ || entry.last_used < now - kept_unused) remove_tree(entry.path);
    }
}

}  // namespace judge
