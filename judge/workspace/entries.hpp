#pragma once

#include <map>
#include <string>
#include <vector>

#include "problem/problem.hpp"

// Who submitted what, and when. Each entry is a folder of its own that never changes, so the
// entries of two clones merge with no conflict.
namespace judge {

struct Entry {
    std::string file;  ///< its name among the problem's solutions
    std::string source;
    std::string author = {};     ///< empty if unknown
    std::string submitted = {};  ///< in UTC, so that it sorts; empty if unknown

    /// What a user calls it by. It follows from the source alone, so no merge changes it.
    std::string id() const;

    /// Its folder, below that of the problem's solutions, and what is in it.
    fs::path folder() const;
    FileSet files() const;
};

/// The present moment, as an entry has it.
std::string submission_time_now();

/// The entries of one problem.
class Entries {
public:
    /// A problem outside a workspace has none. Throws a FileError for a damaged one.
    explicit Entries(const Problem& problem);

    /// The oldest first.
    const std::vector<Entry>& all() const { return entries_; }

    /// The first entry that stored this source in that file. Null if there is none.
    const Entry* find(const fs::path& file, const std::string& source) const;

    /// Who last stored a solution in that file. Empty if it is not there, or if nobody is known to.
    std::string owner_of(const fs::path& file) const;

private:
    std::vector<Entry> entries_;
    std::map<fs::path, std::vector<std::size_t>> by_file_;
};

/// The entries, after one with no author or time for each accepted solution that has none.
std::vector<Entry> entries_and_unrecorded(const Problem& problem);

}  // namespace judge
