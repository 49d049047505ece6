#pragma once

#include <string>

#include "sandbox/sandbox.hpp"
#include "toolchain/source.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

enum class Style { program, function };

constexpr std::string_view name_of(Style style) {
    return style == Style::program ? "program" : "function";
}

/// Set for every program, in whatever way its language has.
constexpr std::string_view own_macro = "ONLINE_JUDGE";

/// A source together with all that decides what it builds to. Cheap to make: its key is known
/// without compiling, and Builder makes the folder exist.
struct Program {
    std::string name;  ///< for messages
    Style style = Style::program;
    const Language* language = nullptr;
    const Recipe* recipe = nullptr;
    const Toolchain* toolchain = nullptr;
    FileSet files;
    std::string entry;
    std::string entry_point;
    Strings units;
    std::string driver;
    bool is_renamed = false;
    bool may_start_processes = false;
    FileSet submitted;  ///< under their own names, where a checker may read them

    BuildOptions build;
    Strings search_folders;   ///< in the build, for local headers
    std::string local_entry;  ///< where the source stands among those headers, if it has any

    Strings instrument;        ///< a command that runs it and measures it
    Strings instrument_files;  ///< what that needs beyond the system's folders

    /// Its runs only sift inputs or mutants, and none is reported. So they may take short cuts.
    bool screens = false;

    Strings last_flags;   ///< for the compiler, which override the language's
    Strings environment;  ///< of its runs, besides the language's

    std::string key;
    fs::path folder;

    /// As `key`, with all else that decides how it runs.
    std::string run_key() const;

    /// The command that runs it, once it is built.
    Command command(const Limits& limits, const Strings& arguments = {}) const;

    /// A line of the language table as a command, with its placeholders filled in.
    Command expand(const Strings& words, const Limits& limits,
                   const fs::path& precompiled = {}) const;

    /// A line that compiles, with the standard and the debug build that the user chose. Precompiled
    /// headers must agree on those.
    Strings as_chosen(Strings words) const;

    /// Its own such line, which also has the user's macros and folders.
    Strings compile_line() const;

    /// A toolchain's message with our names for the source replaced by the user's.
    std::string in_users_terms(const std::string& message) const;
};

}  // namespace judge
