#pragma once

#include <vector>

#include "support/temp_folder.hpp"

namespace judge {

/// Reads only the zip's list of them. Throws a FileError if it is damaged or has too many.
std::vector<fs::path> names_in_zip(const fs::path& zip);

/// A zip's files in a temporary folder, without hidden folders and macOS's extras. Messages name
/// them as lying in the zip.
class Unzipped {
public:
    /// Throws a FileError if it is damaged, is past the limits, or has a link or a name that leads
    /// outside.
    Unzipped(const fs::path& zip, const fs::path& temp_parent);
    ~Unzipped();

    /// It is named like the zip, less the extension.
    const fs::path& folder() const { return folder_; }

private:
    TempFolder temp_;
    fs::path folder_;
};

}  // namespace judge
