#include "toolchain/source.hpp"

#include <set>
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

std::string for_toolchain(const Language& language, std::string bytes, const fs::path& file) {
    const std::string text = to_utf8(std::move(bytes), file);
    return language.needs_lf ? replace_all(text, "\r\n", "\n") : text;
}

const Language& language_of_folder(const fs::path& folder, const LanguageTable& languages) {
    for (const Language& language : languages.all()) {
        for (const std::string& marker : language.marked_by) {
            if (disk::is_regular_file(folder / marker)) return language;
        }
    }
    std::set<const Language*> found;
    std::set<const Language*> with_main;
    for (const fs::path& file : list_files_below(folder)) {
        const Language* language = languages.find_by_extension(file.extension());
        if (!language) continue;
        found.insert(language);
        if (contains(Strings{"main", "__main__"}, lower_case(file.stem().native())))
            with_main.insert(language);
    }
    if (found.empty())
        throw FileError(folder, "is a folder with no source file in it", "name a file");
    if (found.size() > 1 && with_main.size() != 1) {
        throw FileError(folder, "has sources in several languages",
                        "call the one that starts it main", Advice::language);
    }
    return **(found.size() == 1 ? found : with_main).begin();
}

/// Adds a file, or the files below a folder.
std::string add_folder(const fs::path& path, const SourceRef& ref, Source& source) {
    const bool is_folder = disk::is_directory(path);
    const fs::path folder = is_folder ? path : path.parent_path();
    std::string all_bytes;
    for (const fs::path& file : is_folder ? list_files_below(folder) : std::vector{path}) {
        const fs::path name = file.lexically_relative(folder);
        if (ref.is_present && !std::all_of(name.begin(), name.end(), ref.is_present)) continue;
        require_within_reach(file, folder, ref);
        const std::string bytes = read_file(file, max_source_bytes);
        all_bytes += bytes;
        if (all_bytes.size() > 16 * max_source_bytes) {
            throw FileError(folder,
                            fmt::format("holds more than {} MiB", 16 * max_source_bytes / mib),
                            "name only the program's own files");
        }
        source.has_included_code |= path != ref.path && is_written_in(*source.language, file);
        source.files[name] = is_written_in(*source.language, file)
                                 ? for_toolchain(*source.language, bytes, file)
                                 : bytes;
    }
    return all_bytes;
}

std::string with_signs_as(const char* sign, const std::string& name) {
    return Pattern("[^A-Za-z0-9]").replace_groups(name, sign);
}

/// An entry point is a file, or a class such as `Main` or `app.Main`.
bool is_entry_point(fs::path file, const std::string& name) {
    return file == name || file.stem() == name ||
           file.replace_extension() == replace_all(name, ".", "/");
}

/// The files whose names no other one mentions, as the one that starts a program is seldom named.
Strings unmentioned_units(const Source& source) {
    Strings units = source.units;
    std::erase_if(units, [&](const std::string& unit) {
        const Pattern mention("\\<" + with_signs_as(".", fs::path(unit).stem()) + "\\>");
        return std::any_of(source.units.begin(), source.units.end(), [&](const std::string& other) {
            return other != unit && mention.found_in(source.files.at(other));
        });
    });
    return units;
}

std::string find_entry(const SourceRef& ref, const Source& source) {
    const Language& language = *source.language;
    const auto unit_named = [&](const std::string& name) {
        return std::find_if(source.units.begin(), source.units.end(),
                            [&](const std::string& unit) { return is_entry_point(unit, name); });
    };
    const bool compiler_finds_it = contains(language.program.compile, "{sources}");
    if (!ref.entry.empty() && unit_named(ref.entry) == source.units.end() && !compiler_finds_it) {
        throw FileError(ref.path, fmt::format("has no entry point \"{}\"", ref.entry),
                        suggest(ref.entry, source.units));
    }
    Strings names = {ref.entry};
    append(names, language.entry_names);
    for (const std::string& unit : ref.overlays.empty() ? Strings() : source.units) {
        // A problem may keep its own start in a subfolder, out of the way of submitted files.
        if (contains(language.entry_names, fs::path(unit).filename().native()))
            names.push_back(unit);
    }
    names.push_back(source.entry);
    for (const std::string& name : names) {
        if (const auto unit = unit_named(name); unit != source.units.end()) return *unit;
    }
    if (source.units.empty()) return source.entry;
    if (compiler_finds_it) return source.units.front();
    if (const Strings roots = unmentioned_units(source); roots.size() == 1) return roots.front();
    throw Unsupported(
        {{source.name, 0, fmt::format("nothing tells which file of {} starts it", source.name),
          language.entry_names.empty() ? "state its entry point"
                                       : "call that one " + language.entry_names.front()}});
}

void choose_entry(const SourceRef& ref, Source& source) {
    source.is_single = false;
    source.units.clear();
    for (const auto& [name, text] : source.files) {
        if (is_written_in(*source.language, name)) source.units.push_back(name);
    }
    source.entry = find_entry(ref, source);
}

/// A folder that is a module starts from its language's launcher.
void launch_if_module(const fs::path& folder, Source& source) {
    const auto& form = source.language->module;
    if (!form || source.entry != form->entry || !source.files.contains(form->marker)) return;
    const std::string name = with_signs_as("_", resolved(folder).filename());
    source.entry = form->launcher.filename();
    source.files[source.entry] =
        replace_all(read_file(form->launcher, max_source_bytes), "{module}", name);
}

/// A jury program may also take along any file below its root. That is enough, and keeps the paths
/// of this machine out of its hash, unless it uses a local file from elsewhere.
void add_other_files(const SourceRef& ref, Source& source) {
    Source along = source;
    if (!ref.include_root.empty()) find_headers(ref, along);
    if (ref.local_search && !disk::is_directory(ref.path) && ref.overlays.empty()) {
        const std::string& text = along.files.at(along.entry);
        source.local = find_local_files(ref.path, text, *source.language, *ref.local_search);
        const auto is_elsewhere = [&](const fs::path& file) {
            return !is_within(file, resolved(ref.include_root));
        };
        if (along.is_single || std::ranges::any_of(source.local.paths, is_elsewhere)) {
            source.files.at(source.entry) = text;
            return;
        }
    }
    source = std::move(along);
}

}  // namespace

bool is_written_in(const Language& language, const fs::path& file) {
    return contains(language.extensions, file.extension().native()) ||
           contains(language.extensions, extension_of(file));
}

void require_within_reach(const fs::path& file, const fs::path& folder, const SourceRef& ref) {
    const fs::path target = resolved(file);
    if (is_within(target, resolved(folder)) || (ref.may_link_to && ref.may_link_to(target))) return;
    throw FileError(file, "links to a file outside its folder", "copy that file in");
}

Source source_from_text(const std::string& name, const Language& language, std::string text) {
    const std::string entry = fs::path(name).filename();
    FileSet files{{entry, for_toolchain(language, text, name)}};
    return {name, &language, std::move(text), std::move(files), entry, "", {entry}};
}

const Language& language_of(const SourceRef& ref, const LanguageTable& languages) {
    if (!ref.language.empty()) return languages.of_any_program(ref.language);
    return disk::is_directory(ref.path) ? language_of_folder(ref.path, languages)
                                        : languages.of_file(ref.path);
}

Source read_source(const SourceRef& ref, const LanguageTable& languages) {
    Source source;
    const bool is_folder = !ref.content && disk::is_directory(ref.path);
    if (is_folder) {
        source.name = display_path(ref.path);
        source.language = &language_of(ref, languages);
        source.original = add_folder(ref.path, ref, source);
    } else {
        const auto read = ref.may_be_pipe ? read_file_or_pipe : read_file;
        std::string bytes = ref.content ? *ref.content : read(ref.path, max_source_bytes);
        const Language& language = language_of(ref, languages);
        source = source_from_text(display_path(ref.path), language, std::move(bytes));
    }
    add_other_files(ref, source);
    source.build = ref.build;
    for (const fs::path& overlay : ref.overlays) add_folder(overlay, ref, source);
    if (is_folder || !ref.overlays.empty()) choose_entry(ref, source);
    source.entry_point = ref.entry.empty() ? source.entry : ref.entry;
    if (is_folder) launch_if_module(ref.path, source);
    for (auto& [name, text] : source.files) {
        text =
            ref.constants.fill_in(text, is_folder ? ref.path / name : ref.path, max_source_bytes);
    }
    return source;
}

}  // namespace judge
