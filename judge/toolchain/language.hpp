#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <memory>
#include "support/paths.hpp"
#include "support/text.hpp"

// The language table. docs/reference.md describes each key and placeholder.
namespace judge {

struct Rewrite {
    std::string pattern;
    std::string replacement;
    std::string unless = {};  ///< it leaves alone a source that matches this
};

/// How one style of source, program or function, becomes something to run.
struct Recipe {
    std::string source;  ///< the name under which a single file is built
    Strings compile;     ///< empty for an interpreted language
    Strings keep = {"program"};
    Strings run;
    std::vector<fs::path> files;  ///< the language's own, put beside the source
    std::vector<Rewrite> rewrites;
};

/// Headers that are compiled once, for the sources that match `when`.
struct Precompile {
    std::string when;
    std::map<std::string, std::string> files;
    Strings compile;
};

/// Reads a source that is not compiled, without running it.
struct SyntaxCheck {
    Strings command;
    std::string when;  ///< what the command prints for a syntax error, and for no other failure
};

/// An interpreter that stays, and forks for each screening run. See sandbox/fork_server.hpp.
struct ForkServerRecipe {
    Strings command;  ///< the text of the file follows it
    fs::path file;
};

/// The language as the Kattis problem package format knows it. Only that format's reader
/// looks at this.
struct KattisLanguage {
    Strings codes;
    Strings extensions;
    std::string foreign_shebang;
};

/// The language that stands in for another where a problem asks for contest systems' choice.
struct Dialect {
    std::string language;
    Strings imports;  ///< patterns whose group is a list of modules, with commas between them
    Strings modules;  ///< those that it is known to have, besides the standard ones
    bool is_preferred = false;  ///< it stands in everywhere, and is not missed where it is absent
};

/// How a source names other files of the user's.
struct LocalRules {
    enum class Kind { none, headers, modules };

    Kind kind = Kind::none;
    Strings extensions;   ///< of the files that may be followed
    std::string missing;  ///< what is printed for one that is not there; its group is the name
    std::string package_marker;
    fs::path importer;  ///< the code that lets a bundle import its modules
};

/// The compiler's words for the user's choices, with `{}` for the value. Empty where it has none.
struct OptionFlags {
    std::string search_folder;
    std::string define;
    std::string undefine;
    std::string standard;
    std::string standard_by_year;  ///< for a bare number
};

/// What differs in a build that finds the causes of crashes.
struct DebugBuild {
    Strings flags;
    std::vector<fs::path> sources;  ///< compiled along
    Strings without;
    Strings environment;
    Strings lenient_environment;  ///< overrides it, to go on past faults that crash nothing
};

/// A folder that must be started as a module, and not by its entry file.
struct ModuleForm {
    std::string marker;
    std::string entry;
    fs::path launcher;
};

struct Language {
    std::string id;
    std::string name;
    std::string like;  ///< the entry that this one extends
    Strings extensions;
    Strings telling_extensions;  ///< those that change what a source means, and so are kept
    Strings marked_by;
    Strings entry_names;  ///< what the file that starts a folder is usually called
    std::string how_to_install;
    Strings tools;
    std::map<std::string, std::string> locate;  ///< by tool, a shell line that sees behind a shim
    Strings reads;
    Strings installation;  ///< globs beside the first tool, which must match, and are shown
    std::string virtual_environment;  ///< the file above a tool's folder that marks one
    Strings environment;
    bool processes = false;
    bool validators_only = false;
    bool counts_repeat = false;   ///< a program executes the same instructions in every run
    bool takes_arguments = true;  ///< if not, it gets them on standard input
    std::string empty_input;      ///< in place of none, for a program that only input sets going

    Recipe program;
    std::optional<Recipe> function;
    std::string reads_input;  ///< matches a source that may be a whole program
    std::string names_stdin;  ///< matches one that plainly means to read standard input

    bool needs_lf = false;
    std::string includes;
    Strings system_headers;  ///< globs for the folders in which the compiler has its own
    Strings standard_modules;
    LocalRules local;
    OptionFlags options;
    std::optional<DebugBuild> debug;
    std::string retry_when;
    Strings retry_without;
    std::optional<Precompile> precompile;
    std::optional<SyntaxCheck> syntax_check;
    std::optional<ForkServerRecipe> fork_server;
    double compile_seconds = 30;
    std::string compiler_note;  ///< follows the compiler's messages
    std::string out_of_memory;  ///< what its runtime says when its heap has reached the limit
    std::string memory_note;    ///< follows the reason of an MLE
    std::string probe;  ///< a trivial program, to tell a broken toolchain from a broken source
    KattisLanguage kattis;
    Strings polygon_types;    ///< how Polygon's names for its compilers start
    Strings polygon_dialect;  ///< parts of those names that ask for its dialect
    std::optional<Dialect> dialect;
    std::optional<ModuleForm> module;
    std::vector<fs::path> mutations;  ///< see mutation_rules.hpp

    std::map<std::string, std::shared_ptr<const Language>> venues;
    std::string definition;  ///< all the above as text, for cache keys

    /// Those by which a table that is not trusted could make it reach outside the sandbox.
    Strings untrusted_keys;
    fs::path untrusted_table;

    /// As it is built and run there. See BuildOptions::venue.
    const Language& at(const std::string& venue) const {
        return venues.contains(venue) ? *venues.at(venue) : *this;
    }
};

class LanguageTable {
public:
    /// Entries of a later file extend or override those of an earlier one. The first is the judge's
    /// own.
    explicit LanguageTable(const std::vector<fs::path>& files);

    /// Those that a solution may be in. Only the functions that say so know of the others.
    const std::vector<Language>& all() const { return languages_; }

    /// By ID, or by an extension without its dot. Throws if there is none.
    const Language& named(const std::string& name) const;

    /// By the file's name: `NAME.py`, or `NAME.pypy.py` for another language of that extension.
    /// Null if there is none.
    const Language* find_for_file(const fs::path& file) const;

    /// The same, but throws a FileError if there is none.
    const Language& of_file(const fs::path& file) const;

    /// Null if no language has this extension.
    const Language* find_by_extension(const std::string& extension) const;

    /// The language of this file, if it is one that only validators are written in. Else null.
    const Language* find_for_validator(const fs::path& file) const;

    /// As `named`, but it may also be one of those.
    const Language& of_any_program(const std::string& name) const;

private:
    std::vector<Language> languages_;
    std::vector<Language> validators_languages_;
    Strings claimants_;  ///< the entries whose extensions are the user's choice, and so come first
};

/// The words between a file's name and its extension: `fn` and `pypy` in `a.fn.pypy.py`.
Strings name_tags(const fs::path& file);

}  // namespace judge
