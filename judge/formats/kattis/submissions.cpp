// A package's submissions/ folder, and which entries of submissions.yaml speak of each.
#include <set>

#include "formats/kattis/demands.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::kattis {
namespace {

const Strings own_keys = {"language", "entrypoint", "authors", "model_solution",    "permitted",
                          "required", "score",      "message", "use_for_time_limit"};

/// What submissions.yaml says of the submissions that one glob covers.
struct Entry {
    std::string glob;
    std::optional<JsonValue> keys;
    bool is_used = false;
};

/// Every glob is tried on each submission or on each case, so their number is bounded.
void refuse_too_many_globs(const JsonValue& yaml, std::size_t submissions, std::size_t cases) {
    std::size_t globs = 0;
    std::size_t matches = 0;
    const auto count = [&](const std::string& glob, std::size_t names) {
        if (glob.size() > max_glob_bytes) {
            yaml.fail("has a glob that is over the limit of " + counted(max_glob_bytes, "byte"),
                      "shorten it");
        }
        const std::size_t choices = count_choices(glob, max_glob_count);
        globs += choices;
        matches += choices * names;
        if (globs <= max_glob_count && matches <= max_glob_matches) return;
        yaml.fail(fmt::format("has too many globs: with their braces expanded, the limit is {} "
                              "globs, and {} pairs of a glob and a submission or case",
                              with_commas(max_glob_count), with_commas(max_glob_matches)),
                  "use fewer");
    };
    for (const std::string& glob : yaml.keys()) {
        count(glob, submissions);
        const auto entry = yaml.find(glob);
        for (const std::string& key : entry && entry->is_object() ? entry->keys() : Strings()) {
            if (!contains(own_keys, key)) count(key, cases);
        }
    }
}

/// Nothing if no rule speaks of this submission.
std::optional<SubmissionRef> read_submission(const Package& package, std::vector<Entry>& entries,
                                             const fs::path& path, Draft& draft) {
    const bool takes_answers = draft.problem.kind == Problem::Kind::output_only;
    const std::string folder = path.parent_path().filename();
    const std::string name = folder + "/" + path.filename().native();
    const Demands defaults = default_demands(package);
    std::vector<Demand> demands;
    if (defaults.contains(folder)) demands.push_back(defaults.at(folder));

    std::string language;
    std::string entry_point;
    for (auto& [glob, entry, is_used] : entries) {
        if (!glob_covers(glob, name)) continue;
        is_used = true;
        if (!entry) continue;
        entry->read_into("language", language);
        entry->read_into("entrypoint", entry_point);
        if (glob == folder && defaults.contains(folder)) {
            demands.front() = read_demand(*entry, demands.front());
        } else {
            demands.push_back(read_demand(*entry, {}));
        }
        for (const std::string& cases : entry->keys()) {
            if (contains(own_keys, cases)) continue;
            const JsonValue group = (*entry)[cases];
            if (!group.is_object()) group.fail("is unknown", suggest(cases, own_keys));
            draft.name_unused(package.folder / "submissions/submissions.yaml",
                              fmt::format("{}.{}.", glob, cases), group.keys(),
                              {"permitted", "required", "score", "message", "use_for_time_limit"});
            demands.push_back(read_demand(group, {{cases}}));
        }
    }
    append(demands, marked_demands(package, path, !demands.empty()));
    if (demands.empty()) return std::nullopt;

    SubmissionRef submission{{path}, "submissions/" + name, expectation_of(demands), true};
    if (!package.is_scored && !submission.expectation.scores.empty()) {
        throw FileError(package.folder / "submissions/submissions.yaml",
                        "demands a score, but the type is not scoring", "remove that demand");
    }
    // They have no say in the limit, so problemtools lets them be "OK with extra time".
    if (folder == "wrong_answer" || folder == "run_time_error")
        submission.time_factor = package.time_safety_margin;
    for (const Demand& demand : demands) {
        if (demand.is_lower_bound()) submission.bounds_time_limit.push_back(demand.rule.cases);
    }
    try {
        submission.source = package.program(path, language);
    } catch (const FileError& unreadable) {
        submission.error = unreadable;
        return submission;
    }
    submission.source.entry = entry_point;
    if (submission.source.language.empty() &&
        !(takes_answers && are_answer_files(submission.source, package.languages))) {
        submission.skip_reason =
            language.empty() ? "it is in none of our languages"
                             : fmt::format("its language, \"{}\", is none of ours", language);
    }
    return submission;
}

void warn_of_idle_rules(const fs::path& file, Draft& draft) {
    const Problem& problem = draft.problem;
    std::set<std::string> globs;
    std::set<std::string> score_globs;
    for (const SubmissionRef& submission : problem.submissions) {
        for (const Rule& rule : submission.expectation.rules) globs.insert(rule.cases);
        for (const ScoreRule& rule : submission.expectation.scores) score_globs.insert(rule.groups);
    }
    for (const std::string& glob : score_globs) {
        const auto is_named = [&](const Group& group) { return glob_names(glob, group.id); };
        if (std::ranges::any_of(problem.groups, is_named)) continue;
        draft.diagnostics.warn(file,
                               fmt::format("has a score for \"{}\", which is no group", glob));
    }
    for (const std::string& glob : globs) {
        const auto is_covered = [&](const Case& test) { return glob_covers(glob, test.id); };
        if (std::any_of(problem.cases.begin(), problem.cases.end(), is_covered)) continue;
        draft.diagnostics.warn(file,
                               fmt::format("has a rule for \"{}\" that covers no case", glob));
    }
}

/// The memory that a submission's own copy of its rules takes.
std::size_t size_of_rules(const SubmissionRef& submission) {
    std::size_t bytes = size_of(submission.bounds_time_limit) + submission.source.entry.size() +
                        submission.skip_reason.size();
    for (const Rule& rule : submission.expectation.rules) {
        bytes += sizeof(Rule) + rule.cases.size() + rule.message.size() +
                 sizeof(Verdict) * (rule.permitted.size() + rule.required.size());
    }
    return bytes;
}

JsonValue read_rules(const Package& package, const fs::path& file, Draft& draft) {
    if (!package.is_legacy) return read_yaml(file, draft);
    if (disk::exists(file)) {
        draft.diagnostics.warn(file, "is passed over: the legacy version has no such file",
                               "state a problem_format_version in problem.yaml");
    }
    return JsonValue::parse("{}", "");
}

}  // namespace

void read_submissions(const Package& package, Draft& draft) {
    const fs::path file = package.folder / "submissions/submissions.yaml";
    const JsonValue yaml = read_rules(package, file, draft);
    std::vector<fs::path> paths;
    for (const fs::path& folder : package.list("submissions")) {
        append(paths, package.list_programs(folder, draft.diagnostics));
    }
    refuse_too_many_globs(yaml, paths.size(), draft.problem.cases.size());
    std::vector<Entry> entries = converted(yaml.keys(), [&](const std::string& glob) {
        return Entry{glob, yaml.find(glob)};
    });

    std::set<fs::path> without_rule;
    for (const fs::path& path : paths) {
        std::optional<SubmissionRef> submission;
        draft.diagnostics.attempt([&] {
            submission = read_submission(package, entries, path, draft);
            if (!submission) without_rule.insert(path.parent_path());
        });
        if (!submission) continue;
        draft.count_expansion(size_of_rules(*submission));
        draft.problem.submissions.push_back(std::move(*submission));
    }

    for (const fs::path& folder : without_rule) {
        draft.diagnostics.warn(folder, "has no rule and is passed over");
    }
    for (const Entry& entry : entries) {
        if (entry.is_used) continue;
        draft.diagnostics.warn(
            file, fmt::format("has a rule for \"{}\" that matches no submission", entry.glob));
    }
    warn_of_idle_rules(file, draft);
}

}  // namespace judge::kattis
