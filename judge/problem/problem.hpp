#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/verdict.hpp"
#include "sandbox/limits.hpp"
#include "toolchain/source.hpp"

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
};

/// What may differ from case to case in how it is judged.
struct CaseSettings {
    Comparison comparison = {};
    Strings checker_args = {};
    Strings solution_args = {};
    std::map<std::string, Strings> validator_args = {};  ///< by validator; "" for the others
    fs::path files = {};                                 ///< copied into the solution's folder
};

/// How the generator is called for a case.
struct Generation {
    int index = 0;  ///< within its group
    std::int64_t size = 0;
    Strings args = {};
    std::optional<std::string> answer = {};  ///< published, in place of the reference's
};

struct Case {
    std::string id;  ///< GROUP/NAME
    std::string input_file = {};
    std::string answer_file = {};
    std::optional<Generation> generation = {};
    std::shared_ptr<const CaseSettings> settings = {};  ///< null: the problem's

    std::string group() const;
};

struct SubmissionRef {
    SourceRef source;
    std::string name;  ///< in reports: its path in the workspace, or as the user typed it
    Expectation expectation = {};
    bool is_stored = false;
    std::string skip_reason = {};

    /// The cases (globs) that it must finish with time to spare, where the limit is derived.
    Strings bounds_time_limit = {};
};

/// A time limit that follows from the solutions that must keep it.
struct DerivedLimit {
    double multiplier = 2;
    double resolution_s = 1;
};

struct FunctionForm {
    std::string name;
    fs::path driver;
};

/// One problem, whichever format it was read from.
struct Problem {
    enum class Format { workspace, pairs, package };
    enum class Protocol { kattis, testlib };

    Format format = Format::workspace;
    std::string name;
    std::string title;
    fs::path folder;
    fs::path workspace;  ///< empty for a folder that is only being judged
    fs::path statement;
    std::string example;

    Limits limits;
    std::optional<DerivedLimit> derived_limit;
    Limits helper_limits = {60, 60, 2048, 256, 1024};  ///< for generators, validators, checkers
    Limits checker_limits = {10, 10, 2048, 8, 1024};
    std::optional<std::size_t> max_solution_bytes;
    Strings allowed_languages;  ///< by the package format's codes; empty for all

    std::vector<Case> cases;
    CaseSettings settings;
    std::vector<SubmissionRef> submissions;

    std::optional<SourceRef> generator;
    std::optional<SourceRef> reference;
    std::optional<SourceRef> visualizer;
    std::vector<SourceRef> validators;
    std::vector<SourceRef> checkers;  ///< all must accept; none means the built-in comparison
    Protocol protocol = Protocol::kattis;
    bool is_interactive = false;
    std::map<std::string, FunctionForm> functions;  ///< by language

    /// Folders of files added to a solution, by the format's language code or "default".
    std::map<std::string, fs::path> included;

    std::string fault;  ///< why no solution can be judged on it; each then gets JE
    Strings notes;      ///< what the judge passes over in this problem, to be said aloud

    const CaseSettings& settings_of(const Case& test) const {
        return test.settings ? *test.settings : settings;
    }

    /// Whether case files are read as people save them, not byte for byte.
    bool cleans_text() const;
    std::string cleaned(std::string text) const;

    /// Our own layout's checkers are told to expect an empty answer. Other people's are not.
    bool needs_answers() const {
        return !is_interactive &&
               (checkers.empty() || format != Format::workspace || protocol == Protocol::testlib);
    }

    /// Sets the limit by this format's rule for CPU and wall time.
    void set_time_limit(double seconds);

    /// The cases with these IDs or in these groups, in the problem's order; all, if none is named.
    /// Never empty: throws instead.
    std::vector<const Case*> select_cases(const Strings& ids_or_groups) const;
};

}  // namespace judge
