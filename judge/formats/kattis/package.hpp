#pragma once

#include "formats/draft.hpp"
#include "formats/kattis/yaml.hpp"
#include "formats/reach.hpp"

// The Kattis problem package format, versions legacy and 2025-09 (first called 2023-07-draft).
namespace judge::kattis {

bool is_package(const fs::path& folder);

Problem read_package(const SharedReach& reach, const LanguageTable& languages);

/// What the readers of a package's parts share.
struct Package {
    fs::path folder;
    SharedReach reach;
    const LanguageTable& languages;
    bool is_legacy = true;
    Constants constants = {};
    Strings validator_flags = {};       ///< legacy: for every output validator, on every case
    bool first_failure_decides = true;  ///< legacy: unless a group goes on to find the worst

    bool is_draft = false;  ///< 2023-07, from before 2025-09 was settled
    double time_safety_margin =
        1;  ///< legacy: the `time_factor` of those that must fail in other ways
    bool is_scored = false;
    bool checker_gives_scores = false;          ///< legacy: on every case that it accepts
    std::optional<JsonValue> old_grading = {};  ///< the keys of groups, once kept in problem.yaml
    bool has_legacy_scoring = false;

    /// A folder's entries, less those that the format says to pass over.
    std::vector<fs::path> list(const fs::path& subfolder) const;

    /// The same, less the unfinished programs that BAPCtools leaves as NAME.template.
    std::vector<fs::path> list_programs(const fs::path& subfolder, Diagnostics& diagnostics) const;

    /// A program in the language that the format's rules give it; `code` overrides those. If it
    /// is none of ours, the language is left empty.
    SourceRef program(const fs::path& path, const std::string& code = {}) const;
};

/// The parts. Each needs those before it. `kind` is the words of "type" and "validation".
void read_validators(const Package& package, const Strings& kind, Draft& draft);
void read_data(Package& package, Draft& draft);
void read_submissions(const Package& package, Draft& draft);

/// Once the data is read.
CaseShelf shelf_of(const Package& package);

/// Whether the format forbids a file's name.
bool is_forbidden(const std::string& name);

// The keys of a package's problem.yaml, which is `yaml` in each of these.

bool is_legacy_version(const JsonValue& yaml);

/// The words of "type" and, in the legacy version, "validation".
Strings read_kind(const JsonValue& yaml);

void apply_kind(const Strings& kind, const JsonValue& yaml, Package& package, Draft& draft);
Constants read_constants(const JsonValue& yaml);
void check_keys(const Package& package, const JsonValue& yaml, Draft& draft);
void read_allowed_languages(const Package& package, const JsonValue& yaml, Problem& problem);
void read_title_and_statements(const Package& package, const JsonValue& yaml, Problem& problem);
Credits read_credits(const JsonValue& yaml);
void read_limits(Package& package, const JsonValue& yaml, Draft& draft);

/// Refuses any other key in one of the file's maps. BAPCtools' own are never suggested.
void allow_keys(const JsonValue& map, Strings known, const Strings& bapctools);

}  // namespace judge::kattis
