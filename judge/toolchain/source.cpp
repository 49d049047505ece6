#include "toolchain/source.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

bool is_written_in(const Language& language, const fs::path& file) {
    return contains(language.extensions, file.extension().native()) ||
           contains(language.extensions, extension_of(file));
}

std::string for_toolchain(const Language& language, std::string bytes) {
    const std::string text = to_utf8(std::move(bytes));
    return language.needs_lf ? replace_all(text, "\r\n", "\n") : text;
}

const Language& language_of_folder(const fs::path& folder, const LanguageTable& languages) {
    for (const Language& language : languages.all()) {
        for (const std::string& marker : language.marked_by) {
            if (fs::is_regular_file(folder / marker)) return language;
        }
    }
    for (const fs::path& file : list_files_below(folder)) {
        if (const Language* language = languages.find_by_extension(file.extension())) {
            return *language;
        }
    }
    throw UserError("{} is a folder with no source file in it; name a file", display_path(folder));
}

/// Adds the files below a folder. A link may not lead a stranger's program to the user's files.
std::string add_folder(const fs::path& folder, const fs::path& bounds, Source& source) {
    std::string all_bytes;
    for (const fs::path& file : list_files_below(folder)) {
        if (!is_within(resolved(file), resolved(bounds.empty() ? folder : bounds))) {
            throw UserError("{} links to a file outside its folder; copy that file in",
                            display_path(file));
        }
        const std::string bytes = read_file(file, max_source_bytes);
        all_bytes += bytes;
        if (all_bytes.size() > 16 * max_source_bytes) {
            throw UserError("{} holds more than {} MiB; name only the program's own files",
                            display_path(folder), 16 * max_source_bytes / mib);
        }
        source.files[file.lexically_relative(folder)] =
            is_written_in(*source.language, file) ? for_toolchain(*source.language, bytes) : bytes;
    }
    return all_bytes;
}

void add_includes(const fs::path& file, const std::string& text, const fs::path& root,
                  const Pattern& directive, Source& source) {
    for (const std::string& name : directive.captures(text)) {
        const fs::path header = (file.parent_path() / name).lexically_normal();
        std::error_code absent;
        if (!fs::is_regular_file(header, absent)) continue;
        if (!is_within(header, root) || !is_within(resolved(header), root)) continue;
        const auto [entry, is_new] = source.files.try_emplace(header.lexically_relative(root));
        if (!is_new) continue;
        entry->second = to_utf8(read_file(header, max_source_bytes));
        add_includes(header, entry->second, root, directive, source);
    }
}

/// Lays the file and its headers out as they stand below the root, so that `../` works.
void take_includes_along(const SourceRef& ref, Source& source) {
    const fs::path root = resolved(ref.include_root);
    const fs::path file = resolved(fs::absolute(ref.path).parent_path()) / ref.path.filename();
    if (!is_within(file, root)) return;
    const std::string text = source.files.at(source.entry);
    add_includes(file, text, root, Pattern(source.language->includes), source);
    if (source.files.size() == 1) return;
    source.files.erase(source.entry);
    source.entry = file.lexically_relative(root);
    source.files[source.entry] = text;
    source.units = {source.entry};
    source.is_single = false;
}

/// An entry point is a file, or a class such as `Main` or `app.Main`.
bool is_entry_point(fs::path file, const std::string& name) {
    return file == name || file.stem() == name ||
           file.replace_extension() == replace_all(name, ".", "/");
}

void choose_entry(const SourceRef& ref, Source& source) {
    source.is_single = false;
    source.units.clear();
    for (const auto& [name, text] : source.files) {
        if (is_written_in(*source.language, name)) source.units.push_back(name);
    }
    Strings candidates = source.language->kattis.entry;
    candidates.insert(candidates.begin(), ref.entry);
    candidates.push_back(source.entry);
    append(candidates, source.units);
    for (const std::string& candidate : candidates) {
        for (const std::string& unit : source.units) {
            if (!is_entry_point(unit, candidate)) continue;
            source.entry = unit;
            return;
        }
    }
}

}  // namespace

Source source_from_text(const std::string& name, const Language& language, std::string text) {
    const std::string entry = fs::path(name).filename();
    FileSet files{{entry, for_toolchain(language, text)}};
    return {name, &language, std::move(text), std::move(files), entry, {entry}};
}

Source read_source(const SourceRef& ref, const LanguageTable& languages) {
    Source source;
    const bool is_folder = fs::is_directory(ref.path);
    if (is_folder) {
        source.name = display_path(ref.path);
        source.language = ref.language.empty() ? &language_of_folder(ref.path, languages)
                                               : &languages.named(ref.language);
        source.original = add_folder(ref.path, ref.include_root, source);
    } else {
        std::string bytes = ref.content ? *ref.content : read_file(ref.path, max_source_bytes);
        const Language& language =
            ref.language.empty() ? languages.of_file(ref.path) : languages.named(ref.language);
        source = source_from_text(display_path(ref.path), language, std::move(bytes));
        if (!ref.include_root.empty() && !language.includes.empty()) {
            take_includes_along(ref, source);
        }
    }
    for (const fs::path& overlay : ref.overlays) add_folder(overlay, {}, source);
    if (is_folder || !ref.overlays.empty()) choose_entry(ref, source);
    for (auto& [name, text] : source.files) {
        for (const auto& [from, to] : ref.substitutions) text = replace_all(text, from, to);
    }
    return source;
}

}  // namespace judge
