#include "toolchain/language.hpp"

#include "support/diagnostic.hpp"
#include "support/files.hpp"

namespace judge {

const Language* LanguageTable::find_by_extension(const std::string& extension) const {
    for (const std::string& spelling : {extension, lower_case(extension)}) {
        for (const std::string& id : claimants_) {
            const Language& own = *std::ranges::find(languages_, id, &Language::id);
            const auto base = std::ranges::find(languages_, own.like, &Language::id);
            const bool is_its_bases =
                base != languages_.end() && contains(base->extensions, spelling);
            if (contains(own.extensions, spelling) && !is_its_bases) return &own;
        }
        for (const Language& language : languages_) {
            if (contains(language.extensions, spelling)) return &language;
        }
    }
    return nullptr;
}

const Language& LanguageTable::named(const std::string& name) const {
    Strings ids;
    for (const Language& language : languages_) {
        if (language.id == lower_case(name)) return language;
        if (!language.extensions.empty()) ids.push_back(language.id);
    }
    if (const Language* language = find_by_extension("." + name)) return *language;
    throw CallError("there is no language \"{}\"; {}", name, suggest(name, ids));
}

const Language* LanguageTable::find_for_file(const fs::path& file) const {
    const Strings tags = name_tags(file);
    for (const Language& language : languages_) {
        const bool has_extension = contains(language.extensions, extension_of(file));
        if (has_extension && contains(tags, language.id)) return &language;
    }
    return find_by_extension(file.extension());
}

const Language* LanguageTable::find_for_validator(const fs::path& file) const {
    if (find_for_file(file)) return nullptr;
    for (const Language& language : validators_languages_) {
        if (contains(language.extensions, extension_of(file))) return &language;
    }
    return nullptr;
}

const Language& LanguageTable::of_any_program(const std::string& name) const {
    const auto found = std::ranges::find(validators_languages_, name, &Language::id);
    return found == validators_languages_.end() ? named(name) : *found;
}

const Language& LanguageTable::of_file(const fs::path& file) const {
    if (const Language* language = find_for_file(file)) return *language;
    Strings known;
    for (const Language& language : languages_) {
        if (language.extensions.empty() || contains(known, language.extensions[0])) continue;
        known.push_back(language.extensions[0]);
    }
    throw FileError(
        file,
        file.has_extension() ? "has the unknown extension " + file.extension().native()
                             : "has no extension",
        "rename it to one of " + join(known, " ") + ", or add its language to languages.json",
        Advice::language);
}

Strings name_tags(const fs::path& file) {
    Strings tags;
    for (fs::path stem = file.stem(); stem.has_extension(); stem = stem.stem()) {
        tags.push_back(extension_of(stem).substr(1));
    }
    return tags;
}

}  // namespace judge
