#pragma once

#include "formats/draft.hpp"
#include "formats/formats.hpp"
#include "formats/loose/layouts.hpp"

// Loose cases: files with no configuration, as contest downloads and editors leave them.
namespace judge::loose {

/// From a folder or a zip.
Problem read_loose_problem(const fs::path& path, const ProblemRequest& request,
                           const LanguageTable& languages);

// Which files of a folder may be its cases. All paths are relative to that folder.

/// Those in the folder itself, in the subfolders that layouts name, and below test/ and tests/.
Strings usual_files(const fs::path& folder);

/// The subfolders that `usual_files` passes over.
std::vector<fs::path> other_subfolders(const fs::path& folder);

/// Those in such a subfolder and a few levels below it. A folder with a source or a problem's
/// settings in it is another problem's, and is left out.
Strings files_in_subfolder(const fs::path& subfolder, const LanguageTable& languages);

// From those files to cases.

/// Adds the cases of one layout, and says which other readings of the files there are. NAME.in is
/// preferred. Between any other two that have whole cases, it throws a FileError that names both.
/// Messages name the files as in `folder`, which is `stored_in` unless they were unzipped.
void add_one_layout(const fs::path& stored_in, const fs::path& folder,
                    const std::vector<FoundCase>& cases, Draft& draft);

/// With an `owner`, the folder holds cases of other sources too, so a new one is named for that
/// one.
CaseShelf shelf_like(const fs::path& folder, const std::vector<FoundCase>& cases,
                     const std::string& owner);

/// "in1.txt with ans1.txt"
std::string example_of(const FoundCase& whole);

// The editor extension cph keeps each source's tests and limits in .cph/.SOURCE_HASH.prob.

/// Those in a folder that are for this source, or all of them if it is empty.
std::vector<fs::path> cph_files(const fs::path& folder, const fs::path& source);

void add_cph_problem(const fs::path& file, Draft& draft);

}  // namespace judge::loose
