#include "formats/collection.hpp"

#include <unistd.h>

#include "formats/kattis/package.hpp"
#include "formats/library_checker/problem.hpp"
#include "formats/polygon/package.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

bool is_zip_of_packages(const fs::path& file) {
    if (!is_zip(file.native()) || !disk::is_regular_file(file, std::nothrow)) return false;
    static const Strings settings = {"problem.yaml", "domjudge-problem.ini", "problem.xml",
                                     "info.toml"};
    return std::ranges::any_of(names_in_zip(file), [](const fs::path& name) {
        return contains(settings, name.filename().native());
    });
}

/// A damaged zip may be a problem, and must not go unnamed.
bool may_be_zip_of_packages(const fs::path& file) try {
    return is_zip_of_packages(file);
} catch (const FileError&) {
    return true;
}

/// So may a folder that cannot be looked into.
bool may_be_package(const fs::path& folder) try {
    return access(folder.c_str(), R_OK | X_OK) != 0 || is_package(folder);
} catch (const fs::filesystem_error&) {
    return true;
}

void collect_packages(const fs::path& folder, const fs::path& top, int depth,
                      std::vector<fs::path>& packages) {
    for (const fs::path& entry : list_folder(folder)) {
        if (!disk::is_directory(entry, std::nothrow)) {
            // Beside its folder, a zip is only that one packed for upload.
            if (!disk::exists(fs::path(entry).replace_extension(), std::nothrow) &&
                may_be_zip_of_packages(entry))
                packages.push_back(entry);
        } else if (may_be_package(entry)) {
            if (!fs::is_symlink(entry) || !is_within(resolved(entry), top))
                packages.push_back(entry);
        } else if (depth > 1 && !fs::is_symlink(entry)) {
            collect_packages(entry, top, depth - 1, packages);
        }
    }
}

}  // namespace

bool is_package(const fs::path& folder) {
    return kattis::is_package(folder) || polygon::is_package(folder) ||
           library_checker::is_package(folder) || disk::is_directory(folder / "data/secret");
}

std::vector<fs::path> packages_below(const fs::path& folder) {
    std::vector<fs::path> packages;
    if (!is_package(folder)) collect_packages(folder, folder, max_subfolder_depth, packages);
    return packages;
}

ProblemRequest with_packages_unzipped(ProblemRequest request) {
    if (request.unzipped || request.is_source_alone || request.name_or_path.empty()) return request;
    const fs::path path = fs::absolute(request.name_or_path).lexically_normal();
    fs::path zip = path;
    while (zip.has_relative_path() && !disk::exists(zip, std::nothrow)) zip = zip.parent_path();
    if (!is_zip_of_packages(zip)) return request;

    request.unzipped = std::make_shared<const Unzipped>(zip, request.temp_folder);
    request.named_folder = request.unzipped->folder();
    fs::path folder = resolved(request.named_folder / path.lexically_relative(zip));
    if (!disk::is_directory(folder))
        throw FileError(path, "is no folder in that zip", "name the zip alone");
    if (const auto packages = packages_below(folder); packages.size() == 1) folder = packages[0];
    request.name_or_path = folder;
    return request;
}

}  // namespace judge
