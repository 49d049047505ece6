#pragma once

#include "formats/kattis/package.hpp"

// How a scored package's groups add up. There are three schemes, and the version that a package
// declares does not tell which it uses.
namespace judge::kattis {

inline const Strings legacy_scoring_keys = {"accept_score", "reject_score", "range",
                                            "grader_flags", "grading",      "on_reject"};
inline const Strings new_scoring_keys = {"max_score", "score_aggregation", "require_pass",
                                         "scoring"};

/// The settings files of a group's folder, in the order in which they apply.
struct GroupFile {
    fs::path path;
    JsonValue yaml;
};
using GroupFiles = std::map<std::size_t, std::vector<GroupFile>>;  ///< by group

/// Gives every group its grading.
void read_scoring(Package& package, const GroupFiles& files, Draft& draft);

enum class Scheme { legacy, domjudge };

/// By `accept_score`, `grader_flags` and the like.
void read_legacy_scoring(const Package& package, Scheme scheme, const GroupFiles& files,
                         Draft& draft);

}  // namespace judge::kattis
