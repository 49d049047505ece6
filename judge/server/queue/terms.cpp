#include "server/queue/terms.hpp"

#include "support/bounds.hpp"

namespace judge::club {
namespace {

void add_contents(Key& key, const fs::path& path) {
    for (const fs::path& file : files_at(path))
        key.add(file.filename().native(), read_file(file, max_source_bytes));
}

}  // namespace

std::string revision_of(const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem();
    const Limits& limits = problem.limits;
    Key key = Key().add("rules", prepared.summary().rules_hash);
    key.add("limits", fmt::format("{} {} {} {}", limits.cpu_s, limits.memory_mib, limits.output_mib,
                                  problem.max_submission_bytes.value_or(0)));
    // A derived time is a measurement, so what it follows from stands for it.
    if (const auto& derived = problem.derived_limit) {
        key.add("derived", fmt::format("{} {}", derived->multiplier, derived->resolution_s));
        for (const SubmissionRef& ref : problem.submissions) {
            if (!ref.bounds_time_limit.empty()) add_contents(key, ref.source.path);
        }
    }
    key.add("languages", problem.allowed_languages);
    for (const auto& [language, form] : problem.functions)
        add_contents(key.add(language, form.name), form.driver);
    for (const auto& [language, paths] : problem.included) {
        for (const fs::path& path : paths) add_contents(key.add("included", language), path);
    }
    for (const CaseSummary& test : prepared.summary().cases) key.add(test.id, test.hash);
    return key.hex();
}

std::string state_of_files(const Problem& problem) try {
    std::vector<fs::path> files = files_at(problem.folder);
    files.insert(files.end(), problem.settings_files.begin(), problem.settings_files.end());
    for (const JurySource& checker : problem.checkers) files.push_back(checker.source.path);
    for (const auto& program : {problem.reference, problem.interactor}) {
        if (program) files.push_back(program->source.path);
    }
    // These hold a workspace's generators, and the headers that its problems share.
    for (const char* folder : {"cases", "generators"}) {
        if (!problem.workspace.empty()) append(files, list_folder(problem.workspace / folder));
    }
    Key key;
    for (const fs::path& file : files) key.add(file.native(), file_identity(file));
    return key.hex();
} catch (const std::runtime_error& unreadable) {
    return unreadable.what();
}

const CaseSettings& challenge_settings(const Problem& problem) {
    for (const Case& test : problem.cases) {
        if (!problem.is_sample(test)) return problem.settings_of(test);
    }
    return problem.settings;
}

std::string why_no_challenges(const Problem& problem) {
    if (problem.input_route == InputRoute::none) return "it takes no input";
    if (problem.kind != Problem::Kind::batch || !problem.checks_one_output())
        return "it is not judged on one output of a program";
    if (problem.is_scored()) return "it is scored, and a new case would belong to no group";
    if (problem.validators.empty()) return "it has no validator";
    if (!problem.reference) return "it has no reference";
    const CaseSettings& usual = challenge_settings(problem);
    const auto differs = [&](const Case& test) {
        const CaseSettings& own = problem.settings_of(test);
        return &own != &usual && !problem.is_sample(test) && own != usual;
    };
    return std::ranges::any_of(problem.cases, differs) ? "its cases are not all judged alike" : "";
}

}  // namespace judge::club
