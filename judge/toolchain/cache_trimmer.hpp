#pragma once

#include <cstddef>

#include "support/paths.hpp"

namespace judge {

/// Keeps the cache within its size, by dropping the entries that have gone unused the longest.
/// Threads may share it.
class CacheTrimmer {
public:
    /// The size is $JUDGE_CACHE_MIB, or 2,048 MiB. A bad value is a CallError.
    explicit CacheTrimmer(fs::path root);

    static void note_use(const fs::path& entry);

    /// Trims once enough has been added, by this judge and by others.
    void note_growth(std::size_t bytes) const;

    /// Trims if nobody has for a day.
    void trim_if_due() const;

private:
    void trim() const;

    fs::path root_;
    std::size_t most_bytes_;
    fs::file_time_type started_;
};

}  // namespace judge
