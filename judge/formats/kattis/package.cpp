#include "formats/kattis/package.hpp"

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::kattis {
namespace {

const Strings program_folders = {
    "include",          "submissions",       "input_validators", "input_format_validators",
    "output_validator", "output_validators", "graders"};

bool is_present(const std::string& name) {
    return !is_forbidden(name) && !name.ends_with(".disabled") && name != "__pycache__";
}

void warn_of_forbidden_names(const fs::path& folder, Diagnostics& diagnostics) {
    for (const fs::path& entry : list_folder(folder)) {
        if (is_forbidden(entry.filename())) {
            diagnostics.warn(entry, "is passed over: the format forbids its name");
        } else if (fs::is_directory(fs::symlink_status(entry))) {
            warn_of_forbidden_names(entry, diagnostics);
        }
    }
}

bool is_taken_for(const Language& language, const fs::path& file) {
    if (!language.like.empty()) return false;
    if (!contains(language.kattis.extensions, file.extension().native())) return false;
    const std::string& foreign = language.kattis.foreign_shebang;
    return foreign.empty() ||
           !Pattern(foreign).found_in(first_line(read_file(file, max_source_bytes)));
}

/// Each program is held in memory with its constants filled in.
void count_constants(const Package& package, Draft& draft) {
    if (package.constants.empty()) return;
    for (const std::string& part : program_folders) {
        for (const fs::path& file : list_files_below(package.folder / part)) {
            // What cannot be read is refused later, and costs only its own program.
            const std::string text = read_plain_file(resolved(file), max_source_bytes).value_or("");
            draft.count_expansion(std::max(package.constants.filled_size(text), text.size()) -
                                  text.size());
        }
    }
}

void read_included_files(const Package& package, Problem& problem) {
    const std::vector<fs::path> folders = package.list("include");
    for (const Language& language : package.languages.all()) {
        // As in problemtools, a language's own files are laid over the default ones.
        for (const Strings& codes : {Strings{"default"}, language.kattis.codes}) {
            const auto own = converted(
                codes, [&](const std::string& code) { return package.folder / "include" / code; });
            const auto folder = std::ranges::find_first_of(own, folders);
            if (folder != own.end()) problem.included[language.id].push_back(*folder);
        }
    }
}

}  // namespace

bool is_forbidden(const std::string& name) {
    const auto is_allowed = [](unsigned char c) {
        return std::isalnum(c) || c == '_' || c == '.' || c == '-' || c == '+';
    };
    return name.starts_with('-') || !std::all_of(name.begin(), name.end(), is_allowed);
}

std::vector<fs::path> Package::list(const fs::path& subfolder) const {
    std::vector<fs::path> entries = list_folder(folder / subfolder);
    std::erase_if(entries, [](const fs::path& entry) { return !is_present(entry.filename()); });
    return entries;
}

std::vector<fs::path> Package::list_programs(const fs::path& subfolder,
                                             Diagnostics& diagnostics) const {
    std::vector<fs::path> programs;
    for (fs::path& path : list(subfolder)) {
        if (path.extension() == ".template") {
            diagnostics.warn(path, "is passed over: it is a template");
        } else {
            programs.push_back(std::move(path));
        }
    }
    return programs;
}

SourceRef Package::program(const fs::path& path, const std::string& code) const {
    SourceRef source{.path = path,
                     .may_link_to = links_within(reach),
                     .is_present = is_present,
                     .constants = constants,
                     .takes_dialect = true};
    auto files = files_at(path);
    std::erase_if(files, [](const fs::path& file) { return !is_present(file.filename()); });
    std::ptrdiff_t most = 0;
    for (const Language& language : languages.all()) {
        const std::ptrdiff_t count =
            code.empty()
                ? std::count_if(files.begin(), files.end(),
                                [&](const fs::path& file) { return is_taken_for(language, file); })
                : contains(language.kattis.codes, code);
        if (count <= most) continue;
        most = count;
        source.language = language.id;
    }
    return source;
}

bool is_package(const fs::path& folder) {
    // DOMjudge takes a package that has only its own settings file.
    return disk::exists(folder / "problem.yaml") ||
           (disk::exists(folder / "domjudge-problem.ini") && disk::is_directory(folder / "data"));
}

Problem read_package(const SharedReach& reach, const LanguageTable& languages) {
    const fs::path& folder = reach->package();
    Draft draft(folder);

    // Without these, the rest cannot be read safely or cannot be understood.
    const JsonValue yaml = read_yaml(folder / "problem.yaml", draft);
    for (const std::string& part : program_folders) reach->require(folder / part);
    reach->require(folder / "data");
    Package package{folder, reach, languages, is_legacy_version(yaml), read_constants(yaml)};
    package.is_draft =
        !package.is_legacy && yaml["problem_format_version"].text().starts_with("2023-07");
    const Strings kind = read_kind(yaml);
    if (const auto flags = yaml.find("validator_flags")) package.validator_flags = words_of(*flags);

    Problem& problem = draft.problem;
    apply_kind(kind, yaml, package, draft);
    problem.may_link_to = links_within(reach);
    problem.policies = {.case_text = Policies::CaseText::as_saved,
                        .wall_factor = 2,
                        .wall_margin_s = 1,
                        .uses_dialects = true};
    problem.source_access = SourceAccess::in_its_folder;
    problem.submissions_see_sources = true;

    Diagnostics& diagnostics = draft.diagnostics;
    diagnostics.attempt([&] { check_keys(package, yaml, draft); });
    if (!package.list("static_validator").empty()) {
        diagnostics.refuse(folder, "has a static_validator/ folder, which this judge does not run",
                           "its verdicts could be wrong without it");
    }
    diagnostics.attempt([&] { read_allowed_languages(package, yaml, problem); });
    diagnostics.attempt([&] { read_title_and_statements(package, yaml, problem); });
    problem.credits = read_credits(yaml);
    problem.constants = package.constants;
    diagnostics.attempt([&] { read_limits(package, yaml, draft); });
    diagnostics.attempt([&] { read_validators(package, kind, draft); });
    diagnostics.attempt([&] { count_constants(package, draft); });
    read_included_files(package, problem);
    for (const char* part : {"data/sample", "data/secret", "submissions"}) {
        warn_of_forbidden_names(folder / part, diagnostics);
    }
    diagnostics.attempt([&] { read_data(package, draft); });
    diagnostics.attempt([&] { read_submissions(package, draft); });
    problem.shelf = shelf_of(package);
    return std::move(draft).finish();
}

}  // namespace judge::kattis
