#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "problem/problem.hpp"
#include "toolchain/source.hpp"

namespace judge {

/// Where a problem's links may lead, in every format: within the folder that the user named, or to
/// a file that the problem's own git repository tracks. A stranger's problem must not hand any
/// other file of the user's to its programs. Threads may share it.
class Reach {
public:
    /// `named` is the package's folder or one above it. Both are resolved.
    Reach(fs::path package, fs::path named, fs::path temp_folder);

    const fs::path& package() const { return package_; }

    bool admits(const fs::path& resolved_file) const;

    /// Throws a FileError if this, or anything below it, is a link that leads elsewhere.
    void require(const fs::path& file_or_folder) const;

    /// A file that the package's settings name by a relative path, once it is known to be in reach.
    fs::path file(const std::string& name) const;

private:
    void require(const fs::path& path, const fs::path& link, std::set<fs::path>& above,
                 std::set<fs::path>& done) const;
    bool is_tracked(const fs::path& path) const;

    fs::path package_;
    fs::path named_;
    fs::path repository_;
    fs::path temp_folder_;
    mutable std::recursive_mutex mutex_;
    mutable std::map<fs::path, bool> tracked_;
};

using SharedReach = std::shared_ptr<const Reach>;

MayLinkTo links_within(SharedReach reach);

/// For a reader that does not ask as it goes: throws a FileError if a case, the statement or one
/// of the problem's own programs is out of reach. A submission that is gets the error itself.
void require_in_reach(Problem& problem, const Reach& reach);

/// Those that the problem itself needs, which are all but its submissions and its reference.
std::vector<SourceRef*> jury_sources_of(Problem& problem);

}  // namespace judge
