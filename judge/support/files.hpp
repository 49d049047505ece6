#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/file_record.hpp"
#include "support/paths.hpp"

// Reading and writing whole files. A failure to read is a FileError, and one to write is a
// MachineError.
namespace judge {

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// Adds a path to the FileRecord that is being kept, if any, and returns it. The readers and
/// listers here do so by themselves, but for `read_plain_file`.
const fs::path& recorded(const fs::path& path,
                         FileRecord::Aspect aspect = FileRecord::Aspect::kind);

/// The standard library's tests, recorded. Whatever reads the user's files asks these.
namespace disk {

inline fs::file_status status(const fs::path& path) {
    return fs::status(recorded(path));
}

/// With `std::nothrow`, a path that cannot be looked at fails every test.
inline fs::file_status status(const fs::path& path, std::nothrow_t) {
    std::error_code unreadable;
    return fs::status(recorded(path), unreadable);
}

bool exists(const fs::path& path, auto... nothrow) {
    return fs::exists(disk::status(path, nothrow...));
}

bool is_directory(const fs::path& path, auto... nothrow) {
    return fs::is_directory(disk::status(path, nothrow...));
}

bool is_regular_file(const fs::path& path, auto... nothrow) {
    return fs::is_regular_file(disk::status(path, nothrow...));
}

}  // namespace disk

/// Refuses a pipe, a socket, a device or a link to one.
std::string read_file(const fs::path& path, std::size_t max_bytes);

/// For a path that the user typed, which may well be /dev/stdin or `<(command)`.
std::string read_file_or_pipe(const fs::path& path, std::size_t max_bytes);

/// A text however it was saved, as `clean_text` gives it.
std::string read_text(const fs::path& path, std::size_t max_bytes);

/// Nothing if the file is absent, a link or anything but a plain file. For what an untrusted
/// program left behind, so a long file is cut short, not refused.
std::optional<std::string> read_plain_file(const fs::path& path, std::size_t max_bytes);

/// Writes in place, with exactly this mode, making the folders above as needed.
void write_file(const fs::path& path, std::string_view bytes, unsigned mode = 0644);

/// False, with errno set, if it fails.
bool rename_unless_present(const fs::path& from, const fs::path& to);

enum class IfPresent { replace, keep };

/// The file appears whole or not at all. False if it was there already and was kept.
bool write_atomically(const fs::path& path, std::string_view bytes,
                      IfPresent if_present = IfPresent::replace);

/// A folder's entries by name, without dotfiles. Empty if there is no such folder.
std::vector<fs::path> list_folder(const fs::path& folder);

/// Only their names, which take far less memory than paths.
std::vector<std::string> list_names(const fs::path& folder);

/// Only the folders among them, or none if it cannot be read. This asks the disk about no file.
std::vector<fs::path> list_subfolders(const fs::path& folder);

/// All the files below a folder, by name, without dotfiles.
std::vector<fs::path> list_files_below(const fs::path& folder);

/// Those, or the path itself if it is no folder.
std::vector<fs::path> files_at(const fs::path& path);

/// The files below a folder, with what they hold.
FileSet read_files_below(const fs::path& folder, std::size_t max_bytes_each);

/// The paths that match a shell-style pattern.
std::vector<std::string> expand_glob(const fs::path& pattern);

/// Changes whenever the file does, and costs far less than hashing it.
std::string file_identity(const fs::path& path);

/// Whether it can name a file in a folder, and nothing else.
bool is_file_name(std::string_view name);

/// The extension in lower case, with its dot.
std::string extension_of(const fs::path& path);

/// Absolute, with links resolved as far as the path exists, and no final slash.
fs::path resolved(const fs::path& path);

/// As short as a user would type it from the current folder.
std::string display_path(const fs::path& path);

/// From now on, `display_path` gives what lies in a temporary folder as lying in `shown`. An empty
/// `shown` ends that.
void display_as(const fs::path& folder, const fs::path& shown);

/// The top of the git work tree that holds a file; empty if there is none.
fs::path repository_of(const fs::path& file);

/// Whether a file lies below a folder, or in the work tree that holds it. Both must be resolved.
bool is_in_folder_or_repository(const fs::path& file, const fs::path& folder);

/// $HOME, or a path that leads nowhere.
fs::path home_folder();

/// The judge's, in the folder that this variable names, or else in that one below the home folder.
fs::path own_folder(const char* variable, const char* below_home);

/// The folder above the `bin` that holds this program.
const fs::path& install_prefix();

/// What a file holds that lies below share/judge there.
std::string installed_file(const std::string& name);

}  // namespace judge
