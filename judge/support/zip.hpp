#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/temp_folder.hpp"

struct archive;

namespace judge {

/// Reads only the zip's list of them. Throws a FileError if it is damaged or has too many.
std::vector<fs::path> names_in_zip(const fs::path& zip);

/// Makes a zip, whose bytes follow from its files alone.
class ZipWriter {
public:
    /// `sink` gets the bytes as they come, and may throw.
    explicit ZipWriter(std::function<void(std::string_view)> sink);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    ~ZipWriter();

    /// One that starts with #! may be executed.
    void add(const std::string& name, std::string_view bytes);
    void finish();

private:
    void pass_on(long status);

    std::function<void(std::string_view)> sink_;
    std::string pending_;
    archive* archive_;
};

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
