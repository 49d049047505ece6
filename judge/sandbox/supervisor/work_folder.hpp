#pragma once

#include <sys/stat.h>

#include <memory>

#include "sandbox/supervisor/holdings.hpp"
#include "support/temp_folder.hpp"

namespace judge::supervisor {

/// The one place where a program may write. Each run finds it empty and new.
class WorkFolder {
public:
    /// A tmpfs mounted on the path. The kernel keeps it to its size.
    static std::unique_ptr<WorkFolder> in_memory(const fs::path& mount_point);

    /// A plain folder below the path. Its size has to be watched.
    static std::unique_ptr<WorkFolder> on_disk(const fs::path& parent);

    const fs::path& path() const { return path_; }

    /// Replaces the folder unless no run has touched it, which is the usual case and saves a
    /// mount. True if it was replaced.
    bool renew(std::size_t size_mib);

    /// For when the supervisor itself has put something into it.
    void take_as_new();

    bool is_used_on_disk() const { return disk_ && !is_untouched(); }

    /// A deleted file takes room for as long as the program holds it.
    bool is_overfull(const Holdings& holdings) const;

private:
    bool is_untouched() const;

    std::unique_ptr<TempFolder> disk_;
    fs::path path_;
    std::size_t size_mib_ = 0;
    struct stat when_new_ {};
    ssize_t listing_when_new_ = 0;
};

}  // namespace judge::supervisor
