#pragma once

#include <functional>
#include <map>

#include "support/files.hpp"
#include "toolchain/language.hpp"

// The headers and modules of the user's own that a source names. The judge reads them and builds
// from the copies, so no compiler and no program ever sees the user's folders.
namespace judge {

/// Where they are sought, and which of them may be read. None may lie outside the source's own
/// folder, its repository and these folders.
struct LocalSearch {
    std::vector<fs::path> folders = {};  ///< besides the source's own

    /// Why a file is not for this source, as the rest of a sentence. Empty if it may be read.
    std::function<std::string(const fs::path& resolved)> objection = {};

    /// In place of what a file holds now.
    std::function<std::string(const fs::path& resolved)> read = {};
    fs::path own_folder = {};  ///< if that is more than the one that holds the source
};

struct LocalFiles {
    FileSet files;                ///< by their paths in the build
    std::vector<fs::path> paths;  ///< where they came from

    /// For headers, which stand in the build as they do on disk: the source's own folder there,
    /// and those that are searched.
    std::string source_folder;
    Strings search_folders;

    /// Why a file that is there was left out, by the name that the source gives it. That is no
    /// error, since the line may be one that the compiler skips.
    std::map<std::string, std::string> refusals;

    bool were_sought = false;
};

/// Reads local files for one source, within the search's rules and the limits on size.
class LocalReader {
public:
    LocalReader(const fs::path& source, const Language& language, const LocalSearch& search)
        : source_(source), language_(language), search_(search) {}

    const fs::path& source() const { return source_; }
    const Language& language() const { return language_; }

    /// Resolved, as are the search's.
    fs::path source_folder() const { return resolved(fs::absolute(source_).parent_path()); }
    std::vector<fs::path> search_folders() const { return converted(search_.folders, resolved); }

    /// Whether the source may have a file that it calls `name`. If not, the reason is noted.
    bool admits(const std::string& name, const fs::path& file);
    void refuse(const std::string& name, const fs::path& file, std::string_view complaint);

    /// Its text. Throws a FileError once there is too much.
    std::string take(const fs::path& file);

    LocalFiles found;

private:
    fs::path source_;
    const Language& language_;
    const LocalSearch& search_;
    std::size_t bytes_ = 0;
};

/// Those that the text of this source file leads to.
LocalFiles find_local_files(const fs::path& source, const std::string& text,
                            const Language& language, const LocalSearch& search);

/// One file that does what the source does with its local files.
struct Bundle {
    std::string text;
    Strings warnings = {};
};

/// Throws a FileError if a file that the source surely needs is missing or refused.
Bundle bundle(const fs::path& source, const std::string& text, const Language& language,
              const LocalSearch& search);

// For the languages of the C preprocessor.

void follow_headers(const std::string& text, LocalReader& reader);
Bundle bundle_headers(const std::string& text, LocalReader& reader);

// For the languages that import modules as Python does.

/// The dotted names that a text may import. `package` is that of the text, for relative imports.
/// Each name after `from NAME import` is listed too, since it may be a module.
Strings imported_modules(const std::string& text, const std::string& package = {});

/// The modules stand beside the source in the build, wherever they were found.
void follow_modules(const std::string& text, LocalReader& reader);

Bundle bundle_modules(const std::string& text, LocalReader& reader);

}  // namespace judge
