#include "toolchain/work_files.hpp"

#include <fnmatch.h>
#include <sys/stat.h>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {

fs::path put_files(Sandbox& sandbox, const Limits& limits, const FileSet& files) {
    // The program may be another user. Nobody else can reach the folder.
    constexpr unsigned open_to_all = 0777;
    fs::path folder = sandbox.make_folder(limits);
    for (const auto& [name, bytes] : files) {
        fs::path parent = folder;
        for (const fs::path& part : fs::path(name).parent_path()) {
            parent /= part;
            if (mkdir(parent.c_str(), open_to_all) == 0) chmod(parent.c_str(), open_to_all);
        }
        if (!name.ends_with('/')) write_file(folder / name, bytes, open_to_all);
    }
    return folder;
}

FileSet take_folders(const fs::path& folder) {
    FileSet folders;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (fs::is_directory(entry.symlink_status()))
            folders[entry.path().lexically_relative(folder).native() + "/"];
    }
    return folders;
}

std::optional<FileSet> take_files(const fs::path& folder, const Strings& patterns,
                                  const Limits& limits) {
    FileSet files;
    std::map<std::string, std::string> links;
    std::size_t room = limits.folder_mib * mib;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        const std::string name = entry.path().lexically_relative(folder);
        const auto matches = [&](const std::string& pattern) {
            return fnmatch(pattern.c_str(), name.c_str(), FNM_PERIOD) == 0;
        };
        if (std::none_of(patterns.begin(), patterns.end(), matches)) continue;
        if (entry.is_symlink())
            links[name] =
                (fs::path(name).parent_path() / fs::read_symlink(entry)).lexically_normal();
        if (entry.is_symlink() || !entry.is_regular_file()) continue;
        if (entry.file_size() > room) return std::nullopt;
        room -= entry.file_size();
        if (auto bytes = read_plain_file(entry, entry.file_size())) files[name] = std::move(*bytes);
    }
    // A link is never followed: it becomes a copy of a file that was taken anyway.
    for (const auto& [name, target] : links) {
        const auto file = files.find(target);
        if (file == files.end()) continue;
        if (file->second.size() > room) return std::nullopt;
        room -= file->second.size();
        files[name] = file->second;
    }
    return files;
}

}  // namespace judge
