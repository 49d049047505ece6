#pragma once

#include <optional>
#include <string>

#include "formats/draft.hpp"
#include "support/json.hpp"

// The judge's own layout. docs/problems.md describes it.
namespace judge {

std::optional<fs::path> find_problem_json(const fs::path& folder);

Problem read_workspace_problem(const fs::path& workspace, const std::string& name,
                               const LanguageTable& languages);

/// The SIZE of case `index` among `count`, spread evenly from `smallest` to `largest`.
std::int64_t spread_size(std::int64_t smallest, std::int64_t largest, int index, int count);

// The parts of the reader.

/// The file that a value names, which must be there.
fs::path named_file(const JsonValue& name, const fs::path& folder);

/// One of the problem's own programs, which may use any file of the workspace.
JurySource workspace_program(const fs::path& file, const Problem& problem,
                             const LanguageTable& languages);

/// Adds the stored cases and the generated ones, once the problem has its programs.
void read_cases(const JsonValue& json, const LanguageTable& languages, Draft& draft);

/// Reads `example` and `samples`, once the problem has all its cases.
void read_samples(const JsonValue& json, Draft& draft);

/// The rules that golf sites set for a hole.
void read_hole_rules(const JsonValue& json, const LanguageTable& languages, Draft& draft);

/// Adds the pairs in a subfolder of the problem and in all below it. Each folder is a group. Below
/// invalid/, an input with no answer beside it is one that the validator must refuse.
void add_pairs_below(const fs::path& folder, Draft& draft);

/// Reads the key `groups` of a problem.json, once the problem has all its cases. The problem is
/// scored if any group has points.
void read_group_settings(const JsonValue& groups, const fs::path& file, Draft& draft);

/// Notes and editors' leavings, which are no programs.
bool is_clutter(const fs::path& file);

/// Adds the files of solutions/NAME. Each must get the verdict that its folder is named after.
void add_stored_solutions(const fs::path& folder, const LanguageTable& languages, Draft& draft);

CaseShelf workspace_shelf();

}  // namespace judge
