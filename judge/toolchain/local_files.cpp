#include "toolchain/local_files.hpp"

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/encoding.hpp"

namespace judge {

bool LocalReader::admits(const std::string& name, const fs::path& file) {
    const fs::path real = resolved(file);
    std::string objection = search_.objection ? search_.objection(real) : "";
    const auto holds_it = [&](const fs::path& folder) { return is_within(real, folder); };
    const fs::path own = search_.own_folder.empty() ? source_folder() : search_.own_folder;
    if (objection.empty() && !is_in_folder_or_repository(real, own) &&
        std::ranges::none_of(search_folders(), holds_it)) {
        objection =
            "lies outside the source's folder, its repository and the folders named with -I";
    }
    if (!objection.empty()) refuse(name, file, objection);
    return objection.empty();
}

void LocalReader::refuse(const std::string& name, const fs::path& file,
                         std::string_view complaint) {
    found.refusals.emplace(
        name, fmt::format("{} is left out, since it {}", display_path(resolved(file)), complaint));
}

std::string LocalReader::take(const fs::path& file) {
    const fs::path real = resolved(file);
    const std::string bytes = search_.read ? search_.read(real) : read_file(real, max_source_bytes);
    bytes_ += bytes.size();
    found.paths.push_back(real);
    if (bytes_ > max_local_bytes || found.paths.size() > max_local_files) {
        throw FileError(source_,
                        fmt::format("leads to more than the limit of {} local files or {} MiB",
                                    with_commas(max_local_files), max_local_bytes / mib),
                        "name only those that it needs");
    }
    return to_utf8(bytes, real);
}

LocalFiles find_local_files(const fs::path& source, const std::string& text,
                            const Language& language, const LocalSearch& search) {
    LocalReader reader(source, language, search);
    reader.found.were_sought = true;
    if (language.local.kind == LocalRules::Kind::headers) follow_headers(text, reader);
    if (language.local.kind == LocalRules::Kind::modules) follow_modules(text, reader);
    return std::move(reader.found);
}

Bundle bundle(const fs::path& source, const std::string& text, const Language& language,
              const LocalSearch& search) {
    if (language.local.kind == LocalRules::Kind::none) {
        throw FileError(
            source,
            fmt::format("is in {}, whose other files this judge cannot join to it", language.name),
            "if it needs none, submit it as it is");
    }
    LocalReader reader(source, language, search);
    const bool has_headers = language.local.kind == LocalRules::Kind::headers;
    Bundle joined = has_headers ? bundle_headers(text, reader) : bundle_modules(text, reader);
    if (joined.text.size() <= max_source_bytes) return joined;
    throw FileError(source,
                    fmt::format("makes a bundle over the limit of {} MiB", max_source_bytes / mib),
                    "name only the files that it needs");
}

}  // namespace judge
