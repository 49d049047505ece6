#include "toolchain/local_headers.hpp"

#include <deque>

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

fs::path place_in_build(const fs::path& absolute) {
    return local_root / absolute.lexically_normal().relative_path();
}

/// For a file with no extension. A comment such as "# include your keys" is not enough.
bool starts_as_a_header(const fs::path& file) {
    recorded(file, FileRecord::Aspect::content);
    const Directives directives =
        directives_in(to_utf8(read_plain_file(file, max_source_bytes).value_or(""), file));
    if (!directives.starts_with_one) return false;
    const Directive& first = directives.all.front();
    return directives.has_guard || first.is_pragma_once() ||
           (first.name == "include" && !first.headers.empty());
}

}  // namespace

HeaderFinder::HeaderFinder(LocalReader& reader)
    : reader_(reader),
      search_folders_(reader.search_folders()),
      source_folder_(reader.source_folder()) {}

std::optional<HeaderFinder::Found> HeaderFinder::find(const HeaderName& name,
                                                      const fs::path& folder) {
    if (name.is_quoted) {
        if (const Header* header = read(name.text, folder / name.text)) return {{header, {}}};
    }
    for (const fs::path& searched : search_folders_) {
        if (const Header* header = read(name.text, searched / name.text))
            return {{header, searched}};
    }
    // As with the -I. that contestants give, except that the system's own headers come first.
    if (!disk::is_regular_file(source_folder_ / name.text, std::nothrow) || is_the_systems(name))
        return std::nullopt;
    const Header* header = read(name.text, source_folder_ / name.text);
    return header ? std::optional(Found{header, source_folder_}) : std::nullopt;
}

bool HeaderFinder::is_the_systems(const HeaderName& name) {
    if (!system_folders_) {
        system_folders_.emplace();
        for (const std::string& glob : reader_.language().system_headers)
            append(*system_folders_, expand_glob(glob));
    }
    return std::ranges::any_of(*system_folders_, [&](const std::string& folder) {
        const fs::path file = (folder / fs::path(name.text)).lexically_normal();
        return is_within(file, folder) && disk::is_regular_file(file, std::nothrow);
    });
}

const Header* HeaderFinder::read(const std::string& name, const fs::path& file) {
    if (!disk::is_regular_file(file, std::nothrow)) return nullptr;
    const fs::path real = resolved(file);  // so a link is what it leads to
    if (const auto known = headers_.find(real); known != headers_.end()) return &known->second;
    if (!reader_.admits(name, real)) return nullptr;

    Strings extensions = reader_.language().local.extensions;
    append(extensions, reader_.language().extensions);
    if (real.has_extension() ? !contains(extensions, extension_of(real))
                             : !starts_as_a_header(real)) {
        reader_.refuse(
            name, real,
            fmt::format("is not a header or a source (such as a {} file)", extensions.front()));
        return nullptr;
    }
    std::string text = reader_.take(real);
    Directives directives = directives_in(text);
    return &(headers_[real] = {real, std::move(text), std::move(directives)});
}

void follow_headers(const std::string& text, LocalReader& reader) {
    const fs::path source_folder = reader.source_folder();
    const Header source{source_folder / reader.source().filename(), "", directives_in(text)};
    HeaderFinder finder(reader);
    LocalFiles& local = reader.found;
    std::map<const Header*, fs::path> places;

    for (std::deque<const Header*> unread = {&source}; !unread.empty(); unread.pop_front()) {
        const fs::path folder = unread.front()->real.parent_path();
        for (const Directive& directive : unread.front()->directives.all) {
            for (const HeaderName& name : directive.headers) {
                const auto found = finder.find(name, folder);
                if (!found) continue;
                const Header& header = *found->header;
                const auto [place, is_new] = places.emplace(&header, place_in_build(header.real));
                if (is_new) {
                    local.files[place->second] = header.text;
                    unread.push_back(&header);
                }
                // A build has no links. Where one led to the header, a line of text does.
                const fs::path named =
                    place_in_build(found->search_folder.value_or(folder) / name.text);
                if (named == place->second) continue;
                local.files.emplace(
                    named,
                    include_line(place->second.lexically_relative(named.parent_path()).native()));
            }
        }
    }
    if (local.files.empty()) return;

    for (const auto& [header, place] : places) {
        local.files[place] = with_paths_in_build(header->text, place.parent_path(), local.files);
    }
    local.source_folder = place_in_build(source_folder);
    for (const fs::path& folder : reader.search_folders()) {
        local.search_folders.push_back(place_in_build(folder));
        local.files[local.search_folders.back() + "/"];
    }
}

std::string with_paths_in_build(const std::string& text, const fs::path& folder,
                                const FileSet& files) {
    std::string changed;
    std::size_t copied = 0;
    for (const Directive& directive : directives_in(text).all) {
        for (const HeaderName& name : directive.headers) {
            if (!name.text.starts_with('/') || !files.contains(place_in_build(name.text))) continue;
            const std::size_t opener = text.find(name.text, name.begin) - 1;
            changed.append(text, copied, opener - copied);
            changed += '"' + place_in_build(name.text).lexically_relative(folder).native() + '"';
            copied = opener + name.text.size() + 2;
        }
    }
    return changed.append(text, copied);
}

}  // namespace judge
