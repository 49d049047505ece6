#include "formats/workspace/workspace.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "support/files.hpp"

namespace judge {
namespace {

/// Anyone can make a workspace of /tmp, and its language table would decide our verdicts.
bool is_planted(const fs::path& folder) {
    struct stat table {};
    return (fs::status(folder).permissions() & fs::perms::sticky_bit) != fs::perms::none &&
           lstat((folder / "languages.json").c_str(), &table) == 0 && table.st_uid != geteuid() &&
           table.st_uid != 0;
}

}  // namespace

bool is_workspace(const fs::path& folder) {
    return disk::is_directory(folder / "cases", std::nothrow) &&
           disk::is_directory(folder / "solutions", std::nothrow);
}

bool is_plain_name(std::string_view name) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) || c == '-' || c == '_' || c >= 0x80;
    };
    return !name.empty() && name.size() <= 100 && name.front() != '-' &&
           std::all_of(name.begin(), name.end(), is_plain);
}

std::string as_plain_name(std::string_view text) {
    std::string name;
    for (const char c : text) {
        if (is_plain_name(std::string(1, c))) {
            name += c;
        } else if (!name.empty()) {
            name += '-';
        }
    }
    return name;
}

bool is_storable(const Problem& problem) {
    return !problem.workspace.empty() && !Workspace(problem.workspace).is_installed();
}

fs::path solutions_folder(const Problem& problem) {
    return problem.workspace / "solutions" / problem.name;
}

fs::path Workspace::installed_root() {
    return resolved(install_prefix() / "share/judge/problems");
}

Workspace::Workspace(const fs::path& root) : root_(resolved(root)) {}

Workspace Workspace::nearest() {
    for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
        if (is_workspace(folder) && !is_planted(folder)) return Workspace(folder);
        if (folder == folder.root_path()) return Workspace(installed_root());
    }
}

Strings Workspace::problem_names() const {
    Strings names;
    for (const fs::path& folder : list_folder(root_ / "cases")) {
        if (disk::is_directory(folder)) names.push_back(folder.filename());
    }
    return names;
}

bool Workspace::has_problem(const std::string& name) const {
    return !name.empty() && !name.starts_with('.') && name.find('/') == std::string::npos &&
           disk::is_directory(root_ / "cases" / name, std::nothrow);
}

std::vector<fs::path> Workspace::language_files() const {
    std::vector<fs::path> files = {install_prefix() / "share/judge/languages/languages.json"};
    if (disk::exists(root_ / "languages.json")) files.push_back(root_ / "languages.json");
    return files;
}

}  // namespace judge
