#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"
#include "toolchain/source.hpp"

namespace judge {

/// Disposable storage under keys that hash all that went into a value. Whatever is damaged reads
/// as absent. Several threads and several judges may share one.
class Cache {
public:
    explicit Cache(const fs::path& root);

    /// $XDG_CACHE_HOME/judge, or ~/.cache/judge.
    static fs::path default_root();

    const fs::path& root() const { return root_; }
    fs::path temp_folder() const { return root_ / "tmp"; }

    std::optional<std::string> load(const std::string& key) const;
    void store(const std::string& key, std::string_view bytes) const;

    fs::path folder(const std::string& key) const { return root_ / "builds" / key; }
    bool has_folder(const std::string& key) const;
    void store_folder(const std::string& key, const FileSet& files) const;

    /// Waits until nobody else is making this key. Held until the descriptor closes.
    Descriptor lock(const std::string& key) const;

private:
    void drop_unused() const;

    fs::path root_;
};

}  // namespace judge
