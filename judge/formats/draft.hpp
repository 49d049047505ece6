#pragma once

#include <map>
#include <string>

#include <set>
#include "problem/problem.hpp"

namespace judge {

/// A problem while a reader fills it in, with all that the reader has found wrong so far.
class Draft {
public:
    /// The problem is named after its folder.
    explicit Draft(const fs::path& folder);

    /// The index of a group, which is added with those above it if it is new.
    std::size_t group(const std::string& id);

    bool has_group(const std::string& id) const { return groups_.contains(id); }

    /// Throws if this many more cases would pass the limit on their number.
    void make_room_for(std::size_t more_cases) const;

    /// Adds a case with a stored input. The caller gives it its answer.
    Case& add_case(const std::string& group_id, const std::string& name, std::string input);

    /// Counts text that is written once and used in many places, such as a group's arguments on
    /// each of its cases. Throws when all of it passes the limit.
    void count_expansion(std::size_t bytes);

    /// Throws if a group needs itself, by way of any others. `file` says what each needs.
    void refuse_circular_needs(const fs::path& file) const;

    /// Warns of a setting that could bear on judging, and that the judge does not follow.
    void name_unused(const fs::path& file, const std::string& key, std::string remedy = {});

    /// The same for each key that is not `heeded`, which is to say followed or only descriptive. So
    /// a key that no reader knows is named too. `place` goes before each, as in "limits.".
    void name_unused(const fs::path& file, const std::string& place, const Strings& keys,
                     const Strings& heeded);

    /// A limit that a package states, or with a warning the most that the judge can give.
    double at_most(double most, double stated, const fs::path& file, const std::string& key);

    /// The problem with its warnings. Throws a FileError with every error, if there is any.
    Problem finish() &&;

    Problem problem;
    Diagnostics diagnostics;

private:
    std::map<std::string, std::size_t> groups_ = {{"", 0}};
    std::set<std::pair<fs::path, std::string>> unused_keys_;
    std::size_t expanded_bytes_ = 0;
};

/// The first arguments are those of `diagnose`.
NoAnswer no_answer(const fs::path& file, std::string_view complaint, std::string remedy,
                   const fs::path& missing_file = {});

/// The memory that a copy of these words takes.
std::size_t size_of(const Strings& words);

}  // namespace judge
