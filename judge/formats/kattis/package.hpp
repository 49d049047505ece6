#pragma once

#include "formats/kattis/yaml.hpp"
#include "problem/problem.hpp"

// The Kattis problem package format, versions legacy and 2025-09 (first called 2023-07-draft).
namespace judge::kattis {

Problem read_package(const fs::path& folder, const LanguageTable& languages);

/// What the readers of a package's parts share.
struct Package {
    fs::path folder;
    const LanguageTable& languages;
    bool is_legacy = true;
    Substitutions constants = {};
    Strings validator_flags = {};  ///< legacy: for every output validator, on every case

    /// A folder's entries, less those that the format says to pass over.
    std::vector<fs::path> list(const fs::path& subfolder) const;

    /// A program in the language that the format's rules give it; `code` overrides those. If it
    /// is none of ours, the language is left empty.
    SourceRef program(const fs::path& path, const std::string& code = {}) const;
};

void read_data(const Package& package, Problem& problem);
void read_submissions(const Package& package, Problem& problem);

/// Adds the package's `include/` files for the source's language.
void add_included_files(const Problem& problem, const Language& language, SourceRef& source);

}  // namespace judge::kattis
