#include "toolchain/source.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

bool is_there(const fs::path& header) {
    return disk::exists(header, std::nothrow) && !disk::is_directory(header, std::nothrow);
}

/// The path from the folder to the nearest header of this name below it, or else the name.
std::string nearest_below(const fs::path& folder, const std::string& name) {
    std::vector<fs::path> level = {folder};
    for (int depth = 0; depth < max_header_depth; ++depth) {
        for (const fs::path& above : std::exchange(level, {}))
            append(level, list_subfolders(above));
        std::erase_if(level, [](const fs::path& subfolder) { return fs::is_symlink(subfolder); });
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
std::string with_header_paths(const std::string& text, const fs::path& folder, const SourceRef& ref,
                              const Language& language) {
    Strings usual_places = {folder};
    usual_places.insert(usual_places.end(), ref.header_folders.begin(), ref.header_folders.end());
    for (const std::string& glob : language.system_headers) append(usual_places, expand_glob(glob));
    return Pattern(language.includes).convert_groups(text, [&](const std::string& name) {
        const auto holds_it = [&](const fs::path& place) {
            return is_there(place / name) ||
                   ref.made_headers.contains((place / name).lexically_normal());
        };
        const bool is_found = std::any_of(usual_places.begin(), usual_places.end(), holds_it);
        return is_found ? name : nearest_below(folder, name);
    });
}

/// Gathers the headers that a file includes, and those that they include.
class HeaderCollector {
public:
    HeaderCollector(const SourceRef& ref, const Language& language, const fs::path& program_folder)
        : ref_(ref), directive_(language.includes), roots_{resolved(ref.include_root)} {
        append(roots_, ref.header_folders);
        search_folders_ = {program_folder};
        append(search_folders_, ref.header_folders);
        top_ = roots_.front();
        for (const fs::path& root : roots_) {
            while (!is_within(root, top_)) top_ = top_.parent_path();
        }
    }

    /// Its path in the build, where files stand as they do on disk, so that `../` works.
    std::string place_of(const fs::path& file) const { return file.lexically_relative(top_); }

    void add(const fs::path& file, std::string text) {
        const Strings names = directive_.captures(text);
        files[place_of(file)] = std::move(text);
        for (const std::string& name : names) {
            // As the compiler does: beside the file that names it, and in the folders to search.
            add_header((file.parent_path() / name).lexically_normal());
            for (const fs::path& folder : search_folders_)
                add_header((folder / name).lexically_normal());
        }
    }

    void add_header(const fs::path& header) {
        if (files.contains(place_of(header))) return;
        if (const auto made = ref_.made_headers.find(header); made != ref_.made_headers.end())
            return add(header, made->second);
        if (!is_there(header) || !is_below_root(header)) return;
        const fs::path target = resolved(header);
        if (is_below_root(target) || (ref_.may_link_to && ref_.may_link_to(target)))
            add(header, to_utf8(read_file(header, max_source_bytes), header));
    }

    FileSet files;

private:
    bool is_below_root(const fs::path& file) const {
        return std::ranges::any_of(roots_,
                                   [&](const fs::path& root) { return is_within(file, root); });
    }

    const SourceRef& ref_;
    Pattern directive_;
    std::vector<fs::path> roots_;
    std::vector<fs::path> search_folders_;
    fs::path top_;  ///< the lowest folder that holds all the roots
};

void take_headers_along(const SourceRef& ref, Source& source) {
    fs::path folder = resolved(fs::absolute(ref.path).parent_path());
    // A package's folder of programs may itself be a link that leads out of it.
    if (!is_within(folder, resolved(ref.include_root))) folder = ref.path.parent_path();
    const fs::path file = folder / ref.path.filename();
    if (!is_within(file, resolved(ref.include_root))) return;

    HeaderCollector collector(ref, *source.language, folder);
    collector.add(file,
                  with_header_paths(source.files.at(source.entry), folder, ref, *source.language));
    for (const fs::path& companion : ref.companions) collector.add_header(companion);
    if (collector.files.size() == 1) return;

    const auto place_of = [&](const fs::path& path) { return collector.place_of(path); };
    source.entry = place_of(file);
    source.units = {source.entry};
    append(source.units, converted(ref.companions, place_of));
    source.header_folders = converted(ref.header_folders, place_of);
    source.files = std::move(collector.files);
    source.is_single = false;
}

}  // namespace

void find_headers(const SourceRef& ref, Source& source) {
    if (source.language->includes.empty()) return;
    if (!disk::is_directory(ref.path)) return take_headers_along(ref, source);
    for (auto& [name, text] : source.files) {
        if (!is_written_in(*source.language, name)) continue;
        text = with_header_paths(text, resolved((ref.path / name).parent_path()), ref,
                                 *source.language);
    }
}

}  // namespace judge
