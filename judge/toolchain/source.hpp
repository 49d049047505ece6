#pragma once

#include <optional>
#include <string>

#include "support/constants.hpp"
#include "support/diagnostic.hpp"
#include "support/files.hpp"
#include "toolchain/local_files.hpp"

namespace judge {

/// What the user may choose about a build. A language takes those that it has flags for.
struct BuildOptions {
    Strings defines = {};  ///< NAME or NAME=VALUE
    Strings undefines = {};
    std::string standard = {};
    enum class Debug {
        off,
        strict,
        lenient
    };  ///< whether it stops at a fault that crashes nothing
    Debug debug = Debug::off;

    /// The problem's choice, not the user's: where the program is at home, such as "package" or
    /// "hole". The language table says what differs there.
    std::string venue = {};

    bool is_debug() const { return debug != Debug::off; }
};

/// Whether a link among a program's files may lead to a file outside its folder.
using MayLinkTo = std::function<bool(const fs::path& resolved_file)>;

/// Where a program is and how to read it.
struct SourceRef {
    fs::path path;              ///< a file, or a folder of them
    std::string language = {};  ///< empty: told by the name
    std::string entry = {};     ///< in a folder, the file to start from

    /// Headers that it includes are taken along if they lie below this. Never set for a solution
    /// that is not the problem's own.
    fs::path include_root = {};
    std::vector<fs::path> header_folders = {};  ///< searched too, and may lie elsewhere
    FileSet made_headers = {};                  ///< by absolute path, in place of any on disk
    std::vector<fs::path> companions = {};      ///< sources below the root, compiled with it

    /// Only for a file that the user names. A stored or submitted one must stand alone.
    std::optional<LocalSearch> local_search = {};
    BuildOptions build = {};

    MayLinkTo may_link_to = {};

    /// In a folder, names that fail this test are not there.
    bool (*is_present)(const std::string& name) = nullptr;

    std::vector<fs::path> overlays = {};  ///< files, or folders of them, laid over the program's
    Constants constants = {};
    std::optional<std::string> content = {};  ///< in place of what the file holds now
    bool may_be_pipe = false;                 ///< the user typed its path
    bool takes_dialect = false;               ///< its language's dialect runs it, where that can
};

/// A program's text, read once: what is judged is what is counted and stored.
struct Source {
    std::string name;  ///< for messages
    const Language* language = nullptr;
    std::string original;  ///< the author's bytes, untouched
    FileSet files;         ///< as the toolchain gets them
    std::string entry;
    std::string entry_point;         ///< as the user stated it, or else the entry's name
    Strings units;                   ///< the files to hand to the compiler
    bool is_single = true;           ///< one file, whose name does not matter
    bool has_included_code = false;  ///< the problem's, which may run the rest in processes
    Strings header_folders = {};     ///< among `files`
    LocalFiles local = {};
    BuildOptions build = {};
};

/// By its extension.
bool is_written_in(const Language& language, const fs::path& file);

/// A link may not lead a stranger's program to the user's files. Throws a FileError if this file of
/// the folder does.
void require_within_reach(const fs::path& file, const fs::path& folder, const SourceRef& ref);

const Language& language_of(const SourceRef& ref, const LanguageTable& languages);

Source read_source(const SourceRef& ref, const LanguageTable& languages);

/// Of all in a source and its language that decides what it builds to. It names no path and no
/// compiler of this machine, so it can go into a report.
std::string digest_of(const Source& source, const LanguageTable& languages);
std::string digest_of(const Language& language);
std::string digest_of(const BuildOptions& options);

/// A single-file source that is not on disk.
Source source_from_text(const std::string& name, const Language& language, std::string text);

/// Lets the compiler find the headers that a jury program includes. A header that lies in a folder
/// below the file that names it gets its path written out. A single file takes its headers along.
void find_headers(const SourceRef& ref, Source& source);

}  // namespace judge
