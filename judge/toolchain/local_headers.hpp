#pragma once

#include "toolchain/directives.hpp"
#include "toolchain/local_files.hpp"

// Local files for the languages of the C preprocessor.
namespace judge {

/// In a build, the folder that stands for the root of the user's disk.
constexpr std::string_view local_root = "judge-local";

struct Header {
    fs::path real;
    std::string text;
    Directives directives;
};

/// Finds headers where the compiler would, and reads each once.
class HeaderFinder {
public:
    explicit HeaderFinder(LocalReader& reader);

    struct Found {
        const Header* header;
        std::optional<fs::path> search_folder;  ///< none if it is beside the file that names it
    };

    /// Nothing if it is the system's, missing or refused. `folder` is that of the file that names
    /// it.
    std::optional<Found> find(const HeaderName& name, const fs::path& folder);

    bool is_the_systems(const HeaderName& name);

private:
    const Header* read(const std::string& name, const fs::path& file);

    LocalReader& reader_;
    std::vector<fs::path> search_folders_;
    fs::path source_folder_;
    std::optional<Strings> system_folders_;
    std::map<fs::path, Header> headers_;
};

/// An absolute path would lead the compiler out of the build, so it is made to lead from `folder`
/// to the copy there. Paths that are not among the files stay.
std::string with_paths_in_build(const std::string& text, const fs::path& folder,
                                const FileSet& files);

}  // namespace judge
