#pragma once

#include <algorithm>
#include <filesystem>

namespace judge {

namespace fs = std::filesystem;

/// Whether `path` is `folder` or lies below it. Both must be absolute and normal.
inline bool is_within(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

}  // namespace judge
