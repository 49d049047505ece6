#include "formats/kattis/package.hpp"

#include <cmath>

#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::kattis {
namespace {

bool is_forbidden(const std::string& name) {
    const auto is_allowed = [](unsigned char c) {
        return std::isalnum(c) || c == '_' || c == '.' || c == '-' || c == '+';
    };
    return name.starts_with('-') || !std::all_of(name.begin(), name.end(), is_allowed);
}

bool is_present(const std::string& name) {
    return !is_forbidden(name) && !name.ends_with(".disabled") && name != "__pycache__";
}

void note_forbidden_names(const fs::path& folder, Problem& problem) {
    for (const fs::path& entry : list_folder(folder)) {
        if (is_forbidden(entry.filename())) {
            problem.notes.push_back(fmt::format("{} is passed over: the format forbids its name",
                                                entry.lexically_relative(problem.folder).native()));
        } else if (fs::is_directory(fs::symlink_status(entry))) {
            note_forbidden_names(entry, problem);
        }
    }
}

bool is_written_in(const Language& language, const fs::path& file) {
    if (!language.like.empty()) return false;
    if (!contains(language.kattis.extensions, file.extension().native())) return false;
    const std::string& foreign = language.kattis.foreign_shebang;
    return foreign.empty() ||
           !Pattern(foreign).found_in(first_line(read_file(file, max_source_bytes)));
}

/// A stranger's package must not hand the user's own files to its programs.
void refuse_links_that_leave(const fs::path& package) {
    for (const char* part : {"data", "include", "submissions", "input_validators",
                             "input_format_validators", "output_validator", "output_validators"}) {
        std::error_code absent;
        std::vector<fs::path> links = {package / part};
        for (const auto& entry : fs::recursive_directory_iterator(package / part, absent)) {
            if (entry.is_symlink()) links.push_back(entry);
        }
        for (const fs::path& link : links) {
            if (is_within(resolved(link), package)) continue;
            throw UserError("{} links to a place outside the package; copy that file in",
                            display_path(link));
        }
    }
}

bool is_legacy_version(const JsonValue& yaml) {
    const auto version = yaml.find("problem_format_version");
    if (!version || version->text() == "legacy" || version->text() == "legacy-icpc") return true;
    if (contains(Strings{"2023-07-draft", "2023-07", "2025-09-draft", "2025-09"},
                 version->text())) {
        return false;
    }
    version->fail(
        "is a version that this judge does not know; it reads legacy, 2023-07-draft and 2025-09");
}

/// The words of "type" and, in the legacy version, "validation".
Strings read_kind(const JsonValue& yaml) {
    Strings words;
    for (const char* key : {"type", "validation"}) {
        const auto value = yaml.find(key);
        if (!value) continue;
        for (const std::string& word : words_of(*value)) {
            if (contains(Strings{"scoring", "score", "multi-pass", "submit-answer"}, word)) {
                value->fail(
                    fmt::format("is {}, which this judge does not do; it judges pass-fail "
                                "and interactive problems",
                                word));
            }
            const Strings known = {"pass-fail", "interactive", "default", "custom"};
            if (!contains(known, word)) value->fail("is unknown; " + suggest(word, known));
            words.push_back(word);
        }
    }
    return words;
}

Substitutions read_constants(const JsonValue& yaml) {
    Substitutions constants;
    const auto all = yaml.find("constants");
    for (const std::string& name : all ? all->keys() : Strings()) {
        const JsonValue constant = (*all)[name];
        const std::string value = (constant.is_text() ? constant : constant["value"]).text();
        constants["{{" + name + "}}"] = constants["{{" + name + ".value}}"] = value;
        for (const std::string& variant : constant.is_text() ? Strings() : constant.keys()) {
            constants["{{" + name + "." + variant + "}}"] = constant[variant].text();
        }
    }
    return constants;
}

void read_limits(const Package& package, const JsonValue& yaml, Problem& problem) {
    const JsonValue nothing = JsonValue::parse("{}", "");
    const JsonValue limits = yaml.find("limits").value_or(nothing);
    limits.allow_only({"time_multiplier", "time_safety_margin", "time_multipliers", "time_limit",
                       "time_resolution", "memory", "output", "code", "compilation_time",
                       "compilation_memory", "validation_time", "validation_memory",
                       "validation_output", "validation_passes"});
    const auto size = [&](const char* key, double otherwise, double highest) {
        return static_cast<std::size_t>(
            std::ceil(find_number(limits, key, 1, highest).value_or(otherwise)));
    };
    problem.limits.memory_mib = size("memory", 2048, 1 << 20);
    problem.limits.output_mib = size("output", 8, 1024);
    if (limits.find("code")) problem.max_solution_bytes = size("code", 0, 1 << 20) * kib;
    problem.checker_limits.cpu_s = problem.checker_limits.wall_s =
        find_number(limits, "validation_time", 1, 3600).value_or(60);
    problem.checker_limits.memory_mib = size("validation_memory", 2048, 1 << 20);
    problem.checker_limits.output_mib = size("validation_output", 8, 1024);

    if (const auto seconds = find_number(limits, "time_limit", 0.001, 3600)) {
        problem.set_time_limit(*seconds);
        return;
    }
    const JsonValue multipliers = limits.find("time_multipliers").value_or(nothing);
    problem.derived_limit = {
        package.is_legacy ? find_number(limits, "time_multiplier", 1, 1000).value_or(5)
                          : find_number(multipliers, "ac_to_time_limit", 1, 1000).value_or(2),
        find_number(limits, "time_resolution", 0.001, 3600).value_or(1)};
}

void read_title_and_statement(const Package& package, const JsonValue& yaml, Problem& problem) {
    if (const auto name = yaml.find("name")) {
        if (name->is_text()) {
            problem.title = name->text();
        } else if (!name->keys().empty()) {
            problem.title = name->find("en").value_or((*name)[name->keys().front()]).text();
        }
    }
    for (const char* folder : {"problem_statement", "statement"}) {
        for (const fs::path& file : package.list(folder)) {
            const std::string name = file.filename();
            const bool is_text = name.ends_with(".md") || name.ends_with(".tex");
            if (!name.starts_with("problem.") || !is_text) continue;
            if (problem.statement.empty() || name.starts_with("problem.en"))
                problem.statement = file;
        }
    }
}

SourceRef helper(const Package& package, const fs::path& path) {
    SourceRef source = package.program(path);
    source.include_root = package.folder;
    for (const Language& language : package.languages.all()) {
        for (const std::string& marker : language.marked_by) {
            std::error_code not_a_folder;
            if (fs::is_regular_file(path / marker, not_a_folder)) source.language = language.id;
        }
    }
    return source;
}

void read_input_validators(const Package& package, Problem& problem) {
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const fs::path& path : package.list(folder)) {
            SourceRef validator = helper(package, path);
            if (!validator.language.empty()) {
                problem.validators.push_back(std::move(validator));
            } else if (!contains(Strings{".h", ".hpp", ".md", ".txt"}, extension_of(path))) {
                problem.notes.push_back(
                    fmt::format("{}/{} is in none of our languages and is not run", folder,
                                path.filename().native()));
            }
        }
    }
}

void read_output_validators(const Package& package, const Strings& kind, Problem& problem) {
    if (package.is_legacy && !contains(kind, "custom")) return;
    std::vector<fs::path> paths = package.list("output_validators");
    if (const auto inside = package.list("output_validator"); !inside.empty()) {
        // Early drafts kept the program one folder further down.
        const bool is_nested = inside.size() == 1 && fs::is_directory(inside.front());
        paths = {is_nested ? inside.front() : package.folder / "output_validator"};
    }
    for (const fs::path& path : paths) {
        if (contains(Strings{".h", ".hpp", ".md", ".txt"}, extension_of(path))) continue;
        problem.checkers.push_back(helper(package, path));
        if (problem.checkers.back().language.empty()) {
            throw UserError(
                "the output validator {} is in none of our languages; add its language "
                "to languages.json",
                display_path(path));
        }
    }
    if (problem.checkers.empty() && (package.is_legacy || problem.is_interactive)) {
        throw UserError("{} needs an output validator, and has none; add one",
                        display_path(package.folder / "problem.yaml"));
    }
    if (problem.is_interactive && problem.checkers.size() > 1) {
        throw UserError("{} is interactive and has several output validators; keep one",
                        display_path(package.folder));
    }
}

void refuse_what_is_not_done(const Package& package) {
    for (const char* folder : {"static_validator", "graders"}) {
        if (package.list(folder).empty()) continue;
        throw UserError(
            "{} has a {}/ folder, which this judge does not run; its verdicts could be "
            "wrong without it",
            display_path(package.folder), folder);
    }
}

}  // namespace

std::vector<fs::path> Package::list(const fs::path& subfolder) const {
    std::vector<fs::path> entries = list_folder(folder / subfolder);
    std::erase_if(entries, [](const fs::path& entry) { return !is_present(entry.filename()); });
    return entries;
}

SourceRef Package::program(const fs::path& path, const std::string& code) const {
    SourceRef source{
        .path = path, .link_root = folder, .is_present = is_present, .substitutions = constants};
    auto files = fs::is_directory(path) ? list_files_below(path) : std::vector{path};
    std::erase_if(files, [](const fs::path& file) { return !is_present(file.filename()); });
    std::ptrdiff_t most = 0;
    for (const Language& language : languages.all()) {
        const std::ptrdiff_t count =
            code.empty()
                ? std::count_if(files.begin(), files.end(),
                                [&](const fs::path& file) { return is_written_in(language, file); })
                : contains(language.kattis.codes, code);
        if (count <= most) continue;
        most = count;
        source.language = language.id;
    }
    return source;
}

void add_included_files(const Problem& problem, const Language& language, SourceRef& source) {
    Strings codes = language.kattis.codes;
    codes.emplace_back("default");
    for (const std::string& code : codes) {
        const auto folder = problem.included.find(code);
        if (folder == problem.included.end()) continue;
        source.overlays = {folder->second};
        source.link_root = problem.folder;
        return;
    }
}

Problem read_package(const fs::path& folder, const LanguageTable& languages) {
    const JsonValue yaml = read_yaml(folder / "problem.yaml");
    refuse_links_that_leave(folder);
    Package package{folder, languages, is_legacy_version(yaml), read_constants(yaml)};
    const Strings kind = read_kind(yaml);
    Strings keys = {
        "problem_format_version", "type",   "name",     "uuid",      "source", "license",
        "rights_owner",           "limits", "keywords", "languages", "author", "source_url"};
    append(keys,
           package.is_legacy
               ? Strings{"validation", "validator_flags", "grading", "scoring", "libraries"}
               : Strings{"version", "credits", "embargo_until", "allow_file_writing", "constants"});
    yaml.allow_only(keys);
    if (const auto flags = yaml.find("validator_flags")) package.validator_flags = words_of(*flags);

    Problem problem;
    problem.format = Problem::Format::package;
    problem.name = problem.title = folder.filename();
    problem.folder = folder;
    problem.is_interactive = contains(kind, "interactive");
    if (const auto allowed = yaml.find("languages");
        allowed && !contains(words_of(*allowed), "all"))
        problem.allowed_languages = words_of(*allowed);
    refuse_what_is_not_done(package);
    read_title_and_statement(package, yaml, problem);
    read_limits(package, yaml, problem);
    read_input_validators(package, problem);
    read_output_validators(package, kind, problem);
    for (const fs::path& included : package.list("include")) {
        problem.included[included.filename()] = included;
    }
    for (const char* part : {"data/sample", "data/secret", "submissions"})
        note_forbidden_names(folder / part, problem);
    read_data(package, problem);
    read_submissions(package, problem);
    return problem;
}

}  // namespace judge::kattis
