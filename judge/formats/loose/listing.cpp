#include "formats/loose/reader.hpp"

#include <unistd.h>

#include <climits>
#include <functional>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::loose {
namespace {

using IsOthers = std::function<bool(const std::string& file)>;

bool is_usual(const fs::path& subfolder) {
    static const Strings names = {"test", "tests", "in", "out", "input", "output"};
    return contains(names, lower_case(subfolder.filename().native()));
}

void list(const fs::path& folder, const std::string& prefix, int depth, const IsOthers& is_others,
          Strings& files) {
    const std::vector<fs::path> subfolders = list_subfolders(folder);
    Strings names = list_names(folder);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::binary_search(subfolders, folder / name);
    });
    if (is_others && std::ranges::any_of(names, is_others)) return;
    for (const std::string& name : names) files.push_back(prefix + name);
    if (depth == 1) return;
    for (const fs::path& subfolder : subfolders) {
        const bool is_shut = is_others && access(subfolder.c_str(), R_OK | X_OK) != 0;
        if (fs::is_symlink(subfolder) || is_shut) continue;
        list(subfolder, prefix + subfolder.filename().native() + "/", depth - 1, is_others, files);
    }
}

}  // namespace

Strings usual_files(const fs::path& folder) {
    Strings files;
    list(folder, "", 1, {}, files);
    for (const fs::path& subfolder : list_subfolders(folder)) {
        if (is_usual(subfolder))
            list(subfolder, subfolder.filename().native() + "/", INT_MAX, {}, files);
    }
    return files;
}

std::vector<fs::path> other_subfolders(const fs::path& folder) {
    std::vector<fs::path> subfolders = list_subfolders(folder);
    std::erase_if(subfolders, [](const fs::path& subfolder) {
        return is_usual(subfolder) || access(subfolder.c_str(), R_OK | X_OK) != 0;
    });
    return subfolders;
}

Strings files_in_subfolder(const fs::path& subfolder, const LanguageTable& languages) {
    const auto is_others = [&](const std::string& name) {
        static const Strings settings = {"judge.json", "problem.json", "problem.yaml",
                                         "problem.xml", "info.toml"};
        return contains(settings, lower_case(name)) ||
               languages.find_by_extension(fs::path(name).extension());
    };
    Strings files;
    list(subfolder, subfolder.filename().native() + "/", max_subfolder_depth, is_others, files);
    return files;
}

}  // namespace judge::loose
