#include <set>

#include "support/bounds.hpp"
#include "support/hash.hpp"
#include "toolchain/local_headers.hpp"
#include "toolchain/source.hpp"

namespace judge {

std::string digest_of(const BuildOptions& options) {
    const auto& [defines, undefines, standard, debug, venue] = options;
    return Key().add_each(defines, undefines, standard, debug, venue).hex();
}

std::string digest_of(const Language& language) {
    std::vector<fs::path> files = language.program.files;
    if (language.function) append(files, language.function->files);
    for (const auto& [name, there] : language.venues) append(files, there->program.files);
    Key key = Key().add("definition", language.definition);
    for (const fs::path& file : files) key.add("file", read_file(file, max_source_bytes));
    return key.hex();
}

std::string digest_of(const Source& source, const LanguageTable& languages) {
    const auto& [name, language, original, files, entry, entry_point, units, is_single,
                 has_included_code, header_folders, local, build] = source;
    // A local header stands in the build at its path on this disk, so only its name is taken.
    std::multiset<std::pair<std::string, std::string>> local_files;
    for (const auto& [path, text] : local.files)
        local_files.emplace(
            path.starts_with(local_root) ? fs::path(path).filename().native() : path, text);
    Key key = Key().add_each(digest_of(*language), files, entry, entry_point, units, is_single,
                             has_included_code, header_folders, local_files, digest_of(build));
    if (language->dialect)
        key.add("dialect", digest_of(languages.named(language->dialect->language)));
    return key.hex();
}

}  // namespace judge
