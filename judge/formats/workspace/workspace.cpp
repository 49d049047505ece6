#include "formats/workspace/workspace.hpp"

#include <sys/stat.h>

#include "formats/kattis/package.hpp"
#include "formats/pairs.hpp"
#include "formats/workspace/problem_json.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

bool is_workspace(const fs::path& folder) {
    std::error_code unreadable;
    return fs::is_directory(folder / "cases", unreadable) &&
           fs::is_directory(folder / "solutions", unreadable);
}

/// Anyone can make a workspace of /tmp, and its language table would run as us.
bool is_planted(const fs::path& folder) {
    struct stat table {};
    return (fs::status(folder).permissions() & fs::perms::sticky_bit) != fs::perms::none &&
           lstat((folder / "languages.json").c_str(), &table) == 0 && table.st_uid != geteuid() &&
           table.st_uid != 0;
}

}  // namespace

bool is_plain_name(std::string_view name) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) || c == '-' || c == '_' || c >= 0x80;
    };
    return !name.empty() && name.size() <= 100 && name.front() != '-' &&
           std::all_of(name.begin(), name.end(), is_plain);
}

fs::path Workspace::installed_root() {
    return install_prefix() / "share/judge/problems";
}

Workspace Workspace::find(const fs::path& root) {
    if (!root.empty()) {
        if (fs::is_directory(root / "cases")) return Workspace(resolved(root));
        throw UserError("{} is not a workspace: it has no cases/ folder; make one with: {}",
                        root.native(), shell_line({"judge", "init", root}));
    }
    for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
        if (is_workspace(folder) && !is_planted(folder)) return Workspace(folder);
        if (folder == folder.root_path()) return Workspace(installed_root());
    }
}

bool Workspace::is_installed() const {
    return root_ == installed_root();
}

void Workspace::require_own(std::string_view purpose) const {
    if (!is_installed()) return;
    throw UserError(
        "there is no workspace here to {}; make one with \"judge init DIR\" and work "
        "in it, or name one with --root",
        purpose);
}

Strings Workspace::problem_names() const {
    Strings names;
    for (const fs::path& folder : list_folder(root_ / "cases")) {
        if (fs::is_directory(folder)) names.push_back(folder.filename());
    }
    return names;
}

std::vector<fs::path> Workspace::language_files() const {
    std::vector<fs::path> files = {install_prefix() / "share/judge/languages/languages.json"};
    if (fs::exists(root_ / "languages.json")) files.push_back(root_ / "languages.json");
    return files;
}

Problem Workspace::open(const std::string& name_or_path, const LanguageTable& languages) const {
    const Strings names = problem_names();
    if (contains(names, name_or_path)) return read_workspace_problem(root_, name_or_path);

    const fs::path folder = resolved(name_or_path.empty() ? "." : name_or_path);
    if (fs::is_regular_file(folder)) {
        throw UserError(
            "{} is a file, not a problem; name the problem first, then the file. "
            "Problems here: {}",
            name_or_path, join(names, ", "));
    }
    if (name_or_path.empty() || !fs::is_directory(folder)) {
        throw UserError("there is no problem or folder \"{}\"; {}", name_or_path,
                        suggest(name_or_path, names));
    }
    if (fs::exists(folder / "problem.yaml")) return kattis::read_package(folder, languages);

    const fs::path above = folder.parent_path().parent_path();
    if (is_workspace(above) && find_problem_json(above / "cases" / folder.filename())) {
        return read_workspace_problem(above, folder.filename());
    }
    if (find_problem_json(folder)) {
        throw UserError(
            "{} has a problem.json but is not in a workspace; move it to cases/{} "
            "beside a solutions/ folder",
            display_path(folder), folder.filename().native());
    }
    if (fs::is_directory(folder / "data/secret")) {
        throw UserError(
            "{} looks like a Kattis package but has no problem.yaml; add one, even an empty one",
            display_path(folder));
    }
    return read_pairs_problem(folder);
}

}  // namespace judge
