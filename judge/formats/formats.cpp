#include "formats/formats.hpp"

#include "formats/kattis/package.hpp"
#include "formats/pairs.hpp"
#include "formats/workspace/problem_json.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// The one place that tells the formats apart.
Problem read_folder(const fs::path& folder, const LanguageTable& languages) {
    if (kattis::is_package(folder)) return kattis::read_package(folder, languages);

    const std::string name = folder.filename();
    const fs::path above = folder.parent_path().parent_path();
    if (is_workspace(above) && find_problem_json(above / "cases" / name)) {
        return read_workspace_problem(above, name, languages);
    }
    if (find_problem_json(folder)) {
        throw FileError(folder, "has a problem.json but is not in a workspace",
                        fmt::format("move it to cases/{} beside a solutions/ folder", name));
    }
    if (fs::is_directory(folder / "data/secret")) {
        throw FileError(folder, "looks like a Kattis package but has no problem.yaml",
                        "add one, even an empty one");
    }
    return read_pairs_problem(folder);
}

}  // namespace

Problem read_problem(const std::string& name_or_path, const Workspace& workspace,
                     const LanguageTable& languages) try {
    if (workspace.has_problem(name_or_path)) {
        return read_workspace_problem(workspace.root(), name_or_path, languages);
    }
    const Strings names = workspace.problem_names();
    const fs::path folder = resolved(name_or_path.empty() ? "." : name_or_path);
    if (fs::is_regular_file(folder)) {
        throw CallError(
            "{} is a file, not a problem; name the problem first, then the file. Problems here: {}",
            name_or_path, join(names, ", "));
    }
    if (name_or_path.empty() || !fs::is_directory(folder)) {
        throw CallError("there is no problem or folder \"{}\"; {}", name_or_path,
                        suggest(name_or_path, names));
    }
    return read_folder(folder, languages);
} catch (const fs::filesystem_error& error) {
    throw as_file_error(error);
}

}  // namespace judge
