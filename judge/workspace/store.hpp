#pragma once

#include <string>

#include "problem/problem.hpp"

// Adding to a workspace. Every file appears whole or not at all, and none is lost by accident.
// Wherever the judge is cut off, the workspace still works, and the call can be repeated.
namespace judge {

/// Where a solution goes, under a name that tells its language and style: NAME.fn.pypy.py.
/// `name` may have that ending already. Throws if it is not a plain name.
fs::path place_for_solution(const Problem& problem, const std::string& name, const fs::path& file,
                            const Language& language, Style style, const LanguageTable& languages);

struct Author {
    std::string name;              ///< empty if unknown
    bool signs_new_files = false;  ///< other clones may be storing a file under the same name
};

/// That place, or NAME-AUTHOR beside it: if the place is another author's, if this author has that
/// file already, or if the place is free and this author signs new files.
fs::path place_for_author(const Problem& problem, const fs::path& place, const Author& author);

enum class Replace { never, if_longer, always };

/// Whether a solution was stored, or else what stands in its place.
enum class Placing {
    stored,
    holds_reference,
    holds_anothers_file,
    holds_no_longer_file,
    holds_longer_file
};

struct Stored {
    Placing placing;
    fs::path place;
    std::optional<std::string> replaced = {};  ///< the other bytes that were there
};

/// Stores it in the author's place with an entry, and keeps what it replaces among the entries.
/// Other judges are shut out meanwhile. The reference is never replaced, nor is another author's
/// file.
Stored store_solution(const Problem& problem, const fs::path& wanted, const std::string& bytes,
                      const Author& author, Replace replace, const std::string& submitted);

/// Removes a solution's file, whose source stays among the entries. Returns false, and leaves it,
/// if it is the reference or holds anything but these bytes of an entry.
bool withdraw_solution(const Problem& problem, const fs::path& file, const std::string& bytes);

void store_case(const CaseFiles& files, std::string_view input, std::string_view answer);

/// For an input that has none. Throws if the file is there already with other bytes.
void store_answer(const fs::path& file, std::string_view answer);

/// Writes those of the files that are missing. If one is there with other content, throws before
/// writing any.
void add_to_workspace(const fs::path& root, const FileSet& files);

/// The files of a folder that is installed with the judge.
FileSet read_installed_files(const fs::path& folder);

}  // namespace judge
