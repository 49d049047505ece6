#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "problem/grading.hpp"
#include "toolchain/source.hpp"

// A problem's cases as a reader describes them: where their bytes come from, and how they are
// judged. judging/ turns each into bytes.
namespace judge {

/// The built-in ways to compare an output with an answer.
struct Comparison {
    enum class Unit { tokens, lines, exact };
    static inline const Strings unit_names = {"tokens", "lines", "exact"};

    Unit unit = Unit::tokens;
    bool ignore_case = false;
    bool spaces_matter = false;  ///< the white space between tokens must match too
    std::optional<double> absolute_tolerance = {};
    std::optional<double> relative_tolerance = {};
    bool mark_matters = false;  ///< a leading byte-order mark is part of the first token

    bool operator==(const Comparison&) const = default;
};

/// The errors that the built-in comparison allows in numbers. A package's groups may each have
/// their own.
struct Tolerances {
    std::set<double> absolute;
    std::set<double> relative;
};

/// What may differ from case to case in how it is judged.
struct CaseSettings {
    Comparison comparison = {};
    Strings checker_args = {};
    Strings testlib_args = {};  ///< for a checker in that protocol, which takes none of the above
    Strings submission_args = {};
    std::map<std::string, Strings> validator_args = {};  ///< by validator; "" for the others
    FileSet files = {};  ///< put in the folder of each program that reads the case

    bool operator==(const CaseSettings&) const = default;
};

/// A node in the tree of a problem's cases. The root has an empty ID.
struct Group {
    std::string id;
    std::optional<std::size_t> parent = {};             ///< in Problem::groups
    std::shared_ptr<const CaseSettings> settings = {};  ///< null: those of its parent
    std::shared_ptr<const Grading> grading = {};        ///< null in a pass-fail problem
    bool is_sample = false;                             ///< its cases are those of the statement
};

struct StoredFile {
    std::string path;
};

/// One of the problem's generators, with the arguments that follow the seed and the size.
struct GeneratorMode {
    std::size_t generator = 0;  ///< in Problem::generators
    Strings args = {};
    bool is_template = false;  ///< `args` are all its arguments, with {seed} and {size} among them

    bool takes_size() const {
        return !is_template || join(args, " ").find("{size}") != std::string::npos;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison
    auto operator<=>(const GeneratorMode&) const = default;
};

struct GeneratedInput {
    std::shared_ptr<const GeneratorMode> mode;
    std::size_t group = 0;  ///< the one that generates it, though others may include it
    int index = 0;          ///< within that group; both go into the seed
    std::int64_t size = 0;
};

/// What one call of a generator gives, whatever the seed.
struct ScriptedInput {
    struct Call {
        std::size_t generator = 0;  ///< in Problem::script_generators
        Strings args = {};
        std::string file = {};   ///< that it writes the input to; empty if it prints it
        bool is_tidied = false;  ///< needless spaces and blank lines at the ends are dropped
    };

    std::shared_ptr<const Call> call;
};

/// The SHA-256 that a problem states for each half of a case. An empty one is not checked.
struct Checksums {
    fs::path file;  ///< that states them
    std::string input;
    std::string answer;
};

struct StatedText {
    std::shared_ptr<const std::string> text;
};

struct ReferenceAnswer {
    std::shared_ptr<const fs::path> missing_file = {};  ///< see NoAnswer
};

/// An input that was saved without one. Nothing can be judged on it until that is made good.
struct NoAnswer {
    std::shared_ptr<const Diagnostic> complaint;
    std::shared_ptr<const fs::path> missing_file = {};  ///< null if no file of its own is due
};

/// Files that members are shown in place of a case's own, which are then the jury's. Any may be
/// empty.
struct StandIns {
    fs::path input;
    fs::path answer;
    fs::path input_to_download = {};  ///< in place of what is shown
    fs::path answer_to_download = {};
};

struct Case {
    std::string id;         ///< GROUP/NAME
    std::size_t group = 0;  ///< in Problem::groups
    std::variant<StoredFile, StatedText, GeneratedInput, ScriptedInput> input = {};
    std::variant<StoredFile, StatedText, ReferenceAnswer, NoAnswer> answer = {};
    std::shared_ptr<const CaseSettings> settings = {};  ///< null: those of its group
    std::optional<double> points = {};                  ///< none: its group's `accept_score`
    std::shared_ptr<const Checksums> checksums = {};
    std::shared_ptr<const StandIns> stand_ins = {};
    bool is_sample = false;  ///< one of the statement's, where those are no group of their own

    bool is_included = false;       ///< a copy of another group's
    bool bounds_time_limit = true;  ///< where that is derived

    /// Null unless the input comes from the seed.
    const GeneratedInput* generated() const { return std::get_if<GeneratedInput>(&input); }

    /// Whether members are shown neither half of its own data.
    bool is_written_out() const {
        return stand_ins && !stand_ins->input.empty() && !stand_ins->answer.empty();
    }

    /// Null if it has an answer.
    const NoAnswer* unanswered() const { return std::get_if<NoAnswer>(&answer); }
};

/// Where a new case goes.
struct CaseFiles {
    std::string id;
    fs::path input;
    fs::path answer;
    /// Where an answer with no input is a mistake: a name under which it is passed over while it is
    /// alone, and is the answer once its input is there.
    fs::path interim = {};
};

/// An input that the validators must refuse.
struct InvalidCase {
    std::string path;
    std::shared_ptr<const CaseSettings> settings = {};  ///< null: those of the problem
};

}  // namespace judge
