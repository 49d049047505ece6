#include "toolchain/headers.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

bool is_there(const fs::path& header) {
    std::error_code absent;
    return fs::exists(header, absent) && !fs::is_directory(header, absent);
}

/// The folders in these, without links and hidden ones.
std::vector<fs::path> one_level_down(const std::vector<fs::path>& folders) {
    std::vector<fs::path> below;
    for (const fs::path& folder : folders) {
        for (fs::path& subfolder : list_subfolders(folder)) {
            if (!fs::is_symlink(subfolder)) below.push_back(std::move(subfolder));
        }
    }
    return below;
}

/// The path from the folder to the nearest header of this name below it, or else the name.
std::string nearest_below(const fs::path& folder, const std::string& name) {
    std::vector<fs::path> level = {folder};
    for (int depth = 0; depth < max_header_depth; ++depth) {
        level = one_level_down(level);
        fs::path found;
        for (const fs::path& subfolder : level) {
            const fs::path header = (subfolder / name).lexically_normal();
            if (!is_within(header, subfolder) || !is_there(header)) continue;
            if (found.empty()) found = header;
            if (read_file(header, max_source_bytes) == read_file(found, max_source_bytes)) continue;
            throw FileError(found,
                            fmt::format("and {} differ, and either could be the header \"{}\"",
                                        display_path(header), name),
                            "include one by its path");
        }
        if (!found.empty()) return found.lexically_relative(folder);
    }
    return name;
}

/// The text of a file in this folder, with the paths of the headers below it written out.
std::string with_header_paths(const std::string& text, const fs::path& folder,
                              const Language& language) {
    Strings usual_places = {folder};
    for (const std::string& glob : language.system_headers) append(usual_places, expand_glob(glob));
    return Pattern(language.includes).convert_groups(text, [&](const std::string& name) {
        const auto holds_it = [&](const fs::path& place) { return is_there(place / name); };
        const bool is_found = std::any_of(usual_places.begin(), usual_places.end(), holds_it);
        return is_found ? name : nearest_below(folder, name);
    });
}

/// Gathers the headers that a file includes, and those that they include, from below a root.
class HeaderCollector {
public:
    HeaderCollector(const Language& language, fs::path root, fs::path program_folder)
        : directive_(language.includes),
          root_(std::move(root)),
          program_folder_(std::move(program_folder)) {}

    void add_those_of(const fs::path& file, const std::string& text, FileSet& files) const {
        for (const std::string& name : directive_.captures(text)) {
            // As the compiler does: beside the file that names it, and beside the program.
            for (const fs::path& folder : {file.parent_path(), program_folder_}) {
                add((folder / name).lexically_normal(), files);
            }
        }
    }

private:
    void add(const fs::path& header, FileSet& files) const {
        if (!is_there(header)) return;
        if (!is_within(header, root_) || !is_within(resolved(header), root_)) return;
        const auto [entry, is_new] = files.try_emplace(header.lexically_relative(root_));
        if (!is_new) return;
        entry->second = to_utf8(read_file(header, max_source_bytes), header);
        add_those_of(header, entry->second, files);
    }

    Pattern directive_;
    fs::path root_;
    fs::path program_folder_;
};

/// Lays the file and its headers out as they stand below the root, so that `../` works.
void take_headers_along(const SourceRef& ref, Source& source) {
    const fs::path root = resolved(ref.include_root);
    const fs::path folder = resolved(fs::absolute(ref.path).parent_path());
    const fs::path file = folder / ref.path.filename();
    if (!is_within(file, root)) return;
    const std::string text =
        with_header_paths(source.files.at(source.entry), folder, *source.language);
    FileSet files = {{file.lexically_relative(root), text}};
    HeaderCollector(*source.language, root, folder).add_those_of(file, text, files);
    if (files.size() == 1) return;
    source.files = std::move(files);
    source.entry = file.lexically_relative(root);
    source.units = {source.entry};
    source.is_single = false;
}

}  // namespace

void find_headers(const SourceRef& ref, Source& source) {
    if (source.language->includes.empty()) return;
    if (!fs::is_directory(ref.path)) return take_headers_along(ref, source);
    for (auto& [name, text] : source.files) {
        if (!is_written_in(*source.language, name)) continue;
        text = with_header_paths(text, resolved((ref.path / name).parent_path()), *source.language);
    }
}

}  // namespace judge
