#include "support/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <climits>
#include <clocale>
#include <memory>

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

/// libarchive gives names in the encoding of the thread's locale.
class Utf8Locale {
public:
    Utf8Locale() = default;
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(before_); }

private:
    static locale_t utf8() {
        static const auto locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t before_ = uselocale(utf8());
};

class ZipReader {
public:
    explicit ZipReader(const fs::path& zip) : zip_(zip) {
        recorded(zip, FileRecord::Aspect::content);
        archive_read_support_format_zip_seekable(archive_.get());
        require(archive_read_open_filename(archive_.get(), zip.c_str(), 64 * kib));
    }

    /// Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status == ARCHIVE_EOF) return nullptr;
        require(status);
        if (++entries_ > max_zip_entries)
            refuse(
                fmt::format("holds more than the limit of {} files", with_commas(max_zip_entries)));
        return entry;
    }

    /// The sizes that a zip states may be false, so what comes out is counted.
    std::string bytes_of(const fs::path& name) {
        std::string bytes;
        std::array<char, 64 * kib> buffer;
        while (const auto count = archive_read_data(archive_.get(), buffer.data(), buffer.size())) {
            require(count);
            bytes.append(buffer.data(), count);
            total_bytes_ += count;
            if (bytes.size() > max_case_bytes) {
                refuse(fmt::format("holds {}, which is over the limit of {} MiB", name.native(),
                                   max_case_bytes / mib));
            }
            if (total_bytes_ > max_unzipped_bytes)
                refuse(
                    fmt::format("holds more than the limit of {} MiB", max_unzipped_bytes / mib));
        }
        return bytes;
    }

    [[noreturn]] void refuse(const std::string& complaint) const {
        throw FileError(zip_, complaint, "unzip it yourself, and name that folder");
    }

private:
    void require(la_ssize_t status) const {
        if (status >= 0) return;
        const char* reason = archive_error_string(archive_.get());
        refuse(fmt::format("cannot be unzipped: {}", reason ? trim(reason) : "it is damaged"));
    }

    fs::path zip_;
    Utf8Locale locale_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    std::size_t entries_ = 0;
    std::size_t total_bytes_ = 0;
};

fs::path name_of_entry(archive_entry* entry) {
    const char* stated = archive_entry_pathname(entry);
    return fs::path(replace_all(stated ? stated : "", "\\", "/")).lexically_normal();
}

bool is_clutter(const fs::path& name) {
    const auto is_hidden = [](const fs::path& part) {
        return part.native().starts_with('.') || part == "__MACOSX";
    };
    return std::ranges::any_of(name.parent_path(), is_hidden) || name.filename() == ".git" ||
           name.filename().native().starts_with("._");
}

/// Otherwise the failure to write such a file would be taken for the machine's.
void require_place_for(const fs::path& name, const fs::path& folder, const ZipReader& reader) {
    const auto is_too_long = [](const fs::path& part) { return part.native().size() > NAME_MAX; };
    if (std::ranges::any_of(name, is_too_long) || (folder / name).native().size() >= PATH_MAX)
        reader.refuse("holds a name that is too long");
    for (fs::path above = name.parent_path(); !above.empty(); above = above.parent_path()) {
        if (fs::is_regular_file(folder / above))
            reader.refuse(fmt::format("holds {} twice", above.native()));
    }
}

/// They are made last, and in real folders only, so that nothing is written through one.
void make_links(const std::map<fs::path, fs::path>& targets, const fs::path& folder,
                const ZipReader& reader) {
    for (const auto& [name, target] : targets)
        fs::create_directories((folder / name).parent_path());
    for (const auto& [name, target] : targets) {
        if (fs::exists(folder / name)) reader.refuse(fmt::format("holds {} twice", name.native()));
    }
    for (const auto& [name, target] : targets) fs::create_symlink(target, folder / name);
    for (const auto& [name, target] : targets) {
        std::error_code loops;
        const fs::path end = fs::weakly_canonical((folder / name).parent_path() / target, loops);
        if (!loops && is_within(end, folder)) continue;
        reader.refuse(fmt::format("holds the link {}, which leads outside it", name.native()));
    }
}

void unzip(const fs::path& zip, const fs::path& folder) {
    ZipReader reader(zip);
    fs::create_directories(folder);
    std::map<fs::path, fs::path> links;
    while (archive_entry* entry = reader.next()) {
        const fs::path name = name_of_entry(entry);
        if (archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename()) continue;
        if (name.is_absolute() || *name.begin() == "..")
            reader.refuse(fmt::format("holds the name {}, which leads outside it", name.native()));
        if (is_clutter(name)) continue;
        require_place_for(name, folder, reader);
        if (fs::exists(folder / name) || links.contains(name))
            reader.refuse(fmt::format("holds {} twice", name.native()));
        if (const char* target = archive_entry_symlink(entry)) {
            links.emplace(name, target);
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            write_file(folder / name, reader.bytes_of(name));
        } else {
            reader.refuse(fmt::format("holds {}, which is not a plain file", name.native()));
        }
    }
    make_links(links, folder, reader);
}

}  // namespace

std::vector<fs::path> names_in_zip(const fs::path& zip) {
    ZipReader reader(zip);
    std::vector<fs::path> names;
    while (archive_entry* entry = reader.next()) names.push_back(name_of_entry(entry));
    return names;
}

Unzipped::Unzipped(const fs::path& zip, const fs::path& temp_parent)
    : temp_(temp_parent),
      folder_(resolved(temp_.path()) / (is_file_name(zip.stem().native()) ? zip.stem() : "zip")) {
    unzip(zip, folder_);
    display_as(folder_, zip);
}

Unzipped::~Unzipped() {
    display_as(folder_, {});
}

}  // namespace judge
