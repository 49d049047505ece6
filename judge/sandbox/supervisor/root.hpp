#pragma once

#include "sandbox/supervisor/system_paths.hpp"

namespace judge::supervisor {

/// The file tree that programs see at full isolation: read-only binds on an empty skeleton.
/// The supervisor keeps the machine's own tree, to bind from, and programs are chrooted to `view`.
/// Must be made inside a private mount namespace.
class Root {
public:
    /// The root is built over /sys, which every machine has and from which nothing is bound.
    static constexpr const char* view = "/sys/view";
    static constexpr const char* work_folder = "/work-folder";
    /// For what insists on that place. Its caller mounts it, and shows the paths again afterwards.
    static constexpr const char* temp_folder = "/tmp";

    explicit Root(Paths hidden);

    /// The supervisor's name for a path inside.
    static fs::path outside(const fs::path& inside) { return view / inside.relative_path(); }

    /// Makes these paths visible where they are on the machine, in place of the last ones.
    void show(const Paths& paths);

private:
    struct Shown {
        fs::path path;
        bool mounted;
    };

    void bind(const fs::path& path) const;

    Paths hidden_;
    std::vector<Shown> shown_;
};

}  // namespace judge::supervisor
