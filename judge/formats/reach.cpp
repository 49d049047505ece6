#include "formats/reach.hpp"

#include "support/files.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

Reach::Reach(fs::path package, fs::path named, fs::path temp_folder)
    : package_(std::move(package)),
      named_(std::move(named)),
      repository_(repository_of(package_)),
      temp_folder_(std::move(temp_folder)) {}

bool Reach::admits(const fs::path& resolved_file) const {
    if (is_within(resolved_file, named_)) return true;
    // A package that merely lies in somebody's work tree is no part of that repository.
    return !repository_.empty() && is_within(resolved_file, repository_) && is_tracked(package_) &&
           is_tracked(resolved_file);
}

/// For a folder, whether anything in it is. A submodule's files count if the submodule does.
bool Reach::is_tracked(const fs::path& path) const {
    if (path == repository_) return true;
    const std::lock_guard lock(mutex_);
    if (const auto known = tracked_.find(path); known != tracked_.end()) return known->second;
    const fs::path top = repository_of(path.parent_path());
    // The repository's own settings must neither start a program nor move its work tree.
    const auto lists_it = [&] {
        return output_of_own_tool({"git", "-C", top, "--git-dir=.git", "--work-tree=.",
                                   "--literal-pathspecs", "-c", "core.fsmonitor=false", "ls-files",
                                   "--error-unmatch", "--", path.lexically_relative(top)},
                                  temp_folder_);
    };
    return tracked_[path] = is_tracked(top) && lists_it();
}

void Reach::require(const fs::path& file_or_folder) const {
    std::set<fs::path> above;
    std::set<fs::path> done;
    require(file_or_folder, file_or_folder, above, done);
}

/// `link` is the last one on the way to the path.
void Reach::require(const fs::path& path, const fs::path& link, std::set<fs::path>& above,
                    std::set<fs::path>& done) const {
    const fs::path target = resolved(path);
    if (!admits(target)) {
        throw FileError(link, "links to a place outside the package",
                        "copy that file in; a link may lead only within the folder that you name, "
                        "or to a file that the package's git repository tracks");
    }
    if (!disk::is_directory(target) || done.contains(target)) return;
    if (!above.insert(target).second)
        throw FileError(link, "links to a folder above itself", "remove that link");
    const bool is_inside = is_within(target, named_);
    for (const auto& entry : fs::directory_iterator(recorded(path, FileRecord::Aspect::names))) {
        if (entry.is_symlink()) {
            require(entry, entry, above, done);
        } else if (entry.is_directory() || !is_inside) {
            const std::string name = entry.path().filename();
            if (!name.starts_with('.') && name != "__pycache__") require(entry, link, above, done);
        }
    }
    done.insert(above.extract(target));
}

fs::path Reach::file(const std::string& name) const {
    fs::path path = (package_ / name).lexically_normal();
    if (!is_within(path, package_)) {
        throw FileError(package_, fmt::format("names the file {}, which is outside it", name),
                        "copy that file in");
    }
    require(path);
    return path;
}

MayLinkTo links_within(SharedReach reach) {
    return [reach = std::move(reach)](const fs::path& file) { return reach->admits(file); };
}

}  // namespace judge
