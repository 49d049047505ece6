#include "formats/export_kattis/parts.hpp"

#include "support/bounds.hpp"
#include "support/hash.hpp"
#include "support/json.hpp"
#include "support/pattern.hpp"

namespace judge::kattis {
namespace {

/// An archive takes a package with a known one for an update, so it must outlast edits.
std::string uuid_of(const Problem& problem) {
    static const Pattern form("^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$");
    const Credits& credits = problem.credits;
    if (form.found_in(credits.uuid) && !contains(credits.uuid, '\n')) return credits.uuid;
    const std::string hex =
        Key().add_each(problem.name, problem.title, credits.authors, credits.source).hex();
    return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                       hex.substr(15, 3), hex.substr(18, 12));
}

std::string line_of(std::string_view key, const std::string& text) {
    return text.empty() ? "" : fmt::format("{}: {}\n", key, json_string(text));
}

std::string start_of_legacy(const std::map<std::string, std::string>& titles,
                            const Writing& writing) {
    const Problem& problem = writing.problem;
    std::string yaml =
        line_of("name", titles.contains("en") ? titles.at("en") : titles.begin()->second) +
        line_of("author", join(problem.credits.authors, ", "));
    if (problem.is_scored()) yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    if (writing.has_output_validator)
        yaml += problem.interactor ? "validation: custom interactive\n" : "validation: custom\n";
    return yaml +
           line_of("validator_flags", join(checker_arguments(problem.settings, writing), " "));
}

std::string start_of_current(const std::map<std::string, std::string>& titles,
                             const Writing& writing) {
    const Problem& problem = writing.problem;
    Strings type = {problem.is_scored() ? "scoring" : "pass-fail"};
    if (problem.interactor) type.emplace_back("interactive");
    if (problem.most_passes > 1) type.emplace_back("multi-pass");
    std::string yaml = fmt::format("problem_format_version: 2025-09\ntype: {}\nname:\n",
                                   type.size() == 1 ? type.front() : yaml_list(type));
    for (const auto& [language, title] : titles)
        yaml += line_of("  " + json_string(language), title);
    if (!problem.credits.authors.empty())
        yaml += "credits:\n  authors: " + yaml_list(problem.credits.authors) + "\n";
    std::set<std::string> codes;
    for (const Language& language : writing.languages.all()) {
        if (contains(problem.allowed_languages, language.id) && !language.kattis.codes.empty())
            codes.insert(language.kattis.codes.front());
    }
    if (!codes.empty()) yaml += "languages: " + yaml_list({codes.begin(), codes.end()}) + "\n";
    return yaml + "allow_file_writing: true\n";
}

}  // namespace

std::string yaml_list(const Strings& words) {
    return "[" + join(converted(words, json_string), ", ") + "]";
}

std::string problem_yaml(const std::map<std::string, std::string>& titles, const Limits& limits,
                         const Writing& writing) {
    const Problem& problem = writing.problem;
    const Credits& credits = problem.credits;
    std::string yaml =
        (writing.is_legacy ? start_of_legacy : start_of_current)(titles, writing) +
        line_of("uuid", uuid_of(problem)) + line_of("source", credits.source) +
        line_of("license", credits.license) + line_of("rights_owner", credits.rights_owner) +
        fmt::format("limits:\n  memory: {}\n  output: {}\n", limits.memory_mib, limits.output_mib);
    if (problem.max_submission_bytes)
        yaml += fmt::format("  code: {}\n", *problem.max_submission_bytes / kib);
    if (writing.is_legacy) return yaml;
    yaml += fmt::format("  time_limit: {}\n", limits.cpu_s);
    // The limit must be a multiple of it.
    if (limits.cpu_s != std::floor(limits.cpu_s))
        yaml += fmt::format("  time_resolution: {}\n", limits.cpu_s);
    if (problem.most_passes > 1)
        yaml += fmt::format("  validation_passes: {}\n", problem.most_passes);
    return yaml;
}

}  // namespace judge::kattis
