#pragma once

#include <optional>
#include <string>

#include "problem/problem.hpp"

namespace judge {

/// A folder with `cases/`, `solutions/` and `generators/`.
class Workspace {
public:
    /// `root` if it is given; else the nearest workspace upward; else the installed problems.
    static Workspace find(const fs::path& root);

    /// Where the problems that ship with the judge are kept.
    static fs::path installed_root();

    const fs::path& root() const { return root_; }
    bool is_installed() const;

    /// Throws unless this is a workspace of the user's own.
    void require_own(std::string_view purpose) const;

    Strings problem_names() const;

    /// The built-in language table, then this workspace's if it has one.
    std::vector<fs::path> language_files() const;

    /// Reads a problem of this workspace by name, or a folder in any format by path.
    Problem open(const std::string& name_or_path, const LanguageTable& languages) const;

private:
    explicit Workspace(fs::path root) : root_(std::move(root)) {}

    fs::path root_;
};

/// Whether a name is safe as one plain part of a path.
bool is_plain_name(std::string_view name);

}  // namespace judge
