#pragma once

#include "support/descriptor.hpp"
#include "support/paths.hpp"

namespace judge {

/// A new folder that is removed with this object. It is locked while in use, so that those left
/// by killed processes can be told from live ones.
class TempFolder {
public:
    explicit TempFolder(const fs::path& parent);
    ~TempFolder();

    const fs::path& path() const { return path_; }

    /// Removes the folders in `parent` whose owners are dead.
    static void sweep(const fs::path& parent);

private:
    fs::path path_;
    Descriptor lock_;
};

/// Removes a tree as far as it can, whatever its modes and depth. Follows no link.
void remove_tree(const fs::path& root);

}  // namespace judge
