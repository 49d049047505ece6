#include "formats/workspace/problem_json.hpp"

#include "formats/marks.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

const std::map<std::string, Expectation> verdict_folders = {
    {"wrong_answer", {{Verdict::WA}}},
    {"time_limit_exceeded", {{Verdict::TLE}}},
    {"memory_limit_exceeded", {{Verdict::MLE}}},
    {"output_limit_exceeded", {{Verdict::OLE}}},
    {"run_time_error", {{Verdict::RE}}},
    {"compile_error", {{Verdict::CE}}},
    {"accepted", {{Verdict::AC}}},
    {"partially_accepted", Expectation::partial()},
};

SubmissionRef& add_stored(const fs::path& path, Expectation expected, Problem& problem) {
    const std::optional<double> score = problem.is_scored() ? read_marks(path).score : std::nullopt;
    if (score) expected.scores = {{"", *score, *score}};
    SubmissionRef& stored = problem.submissions.emplace_back(
        SubmissionRef{{path}, path.lexically_relative(problem.workspace), expected, true});
    if (expected.is_partial() && !problem.is_scored()) {
        stored.error = FileError(path, "must get a part of the score, but no group has points",
                                 "give the groups points, or move it");
    }
    return stored;
}

void add_files_in(const fs::path& folder, const Expectation& expected,
                  const LanguageTable& languages, Draft& draft) {
    for (const fs::path& file : list_folder(folder)) {
        if (disk::is_directory(file, std::nothrow) || is_clutter(file)) continue;
        if (languages.find_for_file(file)) {
            add_stored(file, expected, draft.problem);
        } else {
            draft.diagnostics.warn(file, "is passed over: its name tells no known language",
                                   "move it away, or add its language to languages.json");
        }
    }
}

bool holds_sources(const fs::path& folder, const LanguageTable& languages) {
    return std::ranges::any_of(list_folder(folder),
                               [&](const fs::path& file) { return languages.find_for_file(file); });
}

FileError misnamed(const fs::path& folder) {
    Strings known;
    for (const auto& [name, verdict] : verdict_folders) known.push_back(name);
    return {folder, "is a folder that is not named after a verdict",
            suggest(folder.filename().native(), known)};
}

}  // namespace

bool is_clutter(const fs::path& file) {
    const std::string name = file.filename();
    return name.ends_with('~') || name.starts_with('#') || name == "__pycache__" ||
           contains(Strings{".md", ".txt", ".bak", ".orig"}, extension_of(file));
}

void add_stored_solutions(const fs::path& folder, const LanguageTable& languages, Draft& draft) {
    add_files_in(folder, {}, languages, draft);
    for (const fs::path& subfolder : list_folder(folder)) {
        if (!disk::is_directory(subfolder, std::nothrow) || is_clutter(subfolder)) continue;
        const auto verdict = verdict_folders.find(subfolder.filename());
        if (verdict != verdict_folders.end()) {
            add_files_in(subfolder, verdict->second, languages, draft);
        } else if (holds_sources(subfolder, languages)) {
            add_stored(subfolder, {}, draft.problem).error = misnamed(subfolder);
        } else {
            draft.diagnostics.warn(subfolder, "is passed over: it is not named after a verdict");
        }
    }
}

}  // namespace judge
