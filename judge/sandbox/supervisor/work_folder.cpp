#include "sandbox/supervisor/work_folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mount.h>

#include <algorithm>
#include <array>

#include "sandbox/channel.hpp"
#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

constexpr std::size_t max_files = 16384;

Descriptor open_unnoticed(const fs::path& folder) {
    return Descriptor(
        open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_NOATIME | O_CLOEXEC));
}

ssize_t size_of_listing(const Descriptor& folder) {
    alignas(dirent64) std::array<char, 4 * kib> entries;
    return getdents64(folder.get(), entries.data(), entries.size());
}

bool same_time(const timespec& a, const timespec& b) {
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

}  // namespace

std::unique_ptr<WorkFolder> WorkFolder::in_memory(const fs::path& mount_point) {
    auto folder = std::make_unique<WorkFolder>();
    folder->path_ = mount_point;
    return folder;
}

std::unique_ptr<WorkFolder> WorkFolder::on_disk(const fs::path& parent) {
    auto folder = std::make_unique<WorkFolder>();
    folder->disk_ = std::make_unique<TempFolder>(parent);
    folder->path_ = folder->disk_->path() / "work-folder";
    fs::create_directory(folder->path_);
    const fs::path witness = folder->disk_->path() / witness_name;
    close(checked(creat(witness.c_str(), 0600), "cannot make " + witness.native()));
    return folder;
}

bool WorkFolder::is_untouched() const {
    const Descriptor folder = open_unnoticed(path_);
    struct stat now {};
    if (!folder || fstat(folder.get(), &now) != 0) return false;
    // Timestamps can be as coarse as a run is long, so the entries are counted too.
    return now.st_mode == when_new_.st_mode && same_time(now.st_mtim, when_new_.st_mtim) &&
           same_time(now.st_atim, when_new_.st_atim) && same_time(now.st_ctim, when_new_.st_ctim) &&
           size_of_listing(folder) == listing_when_new_;
}

bool WorkFolder::renew(std::size_t size_mib) {
    if (size_mib == size_mib_ && is_untouched()) return false;
    if (disk_) {
        remove_tree(path_);
        checked(mkdir(path_.c_str(), 0777), "cannot make " + path_.native());
        chmod(path_.c_str(), 0777);
    } else {
        if (size_mib_ != 0) checked(umount2(path_.c_str(), MNT_DETACH), "cannot unmount a tmpfs");
        const std::string options = "mode=777,size=" + std::to_string(size_mib) +
                                    "m,nr_inodes=" + std::to_string(max_files);
        checked(mount("tmpfs", path_.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()),
                "cannot mount a tmpfs");
    }
    size_mib_ = size_mib;
    take_as_new();
    return true;
}

void WorkFolder::take_as_new() {
    const Descriptor folder = open_unnoticed(path_);
    checked(fstat(folder.get(), &when_new_), "cannot read the work folder");
    listing_when_new_ = size_of_listing(folder);
}

bool WorkFolder::is_overfull(const Holdings& holdings) const {
    if (!disk_) return false;
    std::size_t bytes = total_bytes(holdings.open_deleted_files);
    // A deleted file that is only mapped cannot be measured. One is bounded by RLIMIT_FSIZE.
    const auto unmeasured = std::ranges::count_if(holdings.mapped_deleted_files, [&](ino_t file) {
        return !holdings.open_deleted_files.contains(file);
    });
    if (unmeasured > 1 || bytes > size_mib_ * mib) return true;

    std::size_t files = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path_, error), end; entry != end;
         entry.increment(error)) {
        struct stat status {};
        if (lstat(entry->path().c_str(), &status) != 0 && errno != ENOENT) return true;
        bytes += status.st_blocks * 512;
        if (bytes > size_mib_ * mib || ++files > max_files) return true;
    }
    // What cannot be measured is not let off.
    return error && error != std::errc::no_such_file_or_directory;
}

}  // namespace judge::supervisor
