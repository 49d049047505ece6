#include "judging/revision.hpp"

#include "judging/prepared_problem.hpp"
#include "problem/digests.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

std::string digest_of_terms(const CaseTerms& terms, const std::string& digest_of_checker) {
    const auto& [checker, settings, limits, doubt] = terms;
    return Key()
        .add_each(digest_of_checker, digest_of(settings), digest_of(limits), doubt.empty())
        .hex();
}

void add_contents(Key& key, const fs::path& path) {
    for (const fs::path& file : files_at(path)) {
        key.add_each(file.lexically_relative(path.parent_path()).native(),
                     read_file(file, max_source_bytes));
    }
}

}  // namespace

Revision::Revision(const PreparedProblem& prepared) {
    constexpr std::size_t job_digest_length = 32;
    const ProblemSummary& summary = prepared.summary();
    const std::string checker = prepared.checker().digest();
    std::map<const CaseSettings*, std::string> terms;
    std::set<std::string> seen;
    Key whole = Key().add_each(summary.rules_hash, prepared.problem().example);
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        const auto [known, is_new] = terms.try_emplace(&prepared.settings_at(index));
        if (is_new) known->second = digest_of_terms(prepared.terms(*known->first), checker);
        const CaseSummary& test = summary.cases[index];
        const std::string& job =
            jobs.emplace_back(Key().add_each(test.hash, known->second).hex(), 0, job_digest_length);
        if (prepared.score_tree() && !seen.insert(job).second) repeated.insert(job);
        whole.add(test.id, job);
    }
    digest = whole.hex();
    machine = Key()
                  .add_each(file_identity("/proc/self/exe"), prepared.machine().isolation(),
                            prepared.checker().build_key())
                  .hex();
}

std::string digest_of_rules(const Problem& problem, const Checker& checker,
                            const std::optional<JuryProgram>& grader) {
    Key key = Key().add_each(checker.digest(), digest_of(problem.settings));
    // Only where they change, so that one more case of the usual kind changes no rule.
    const CaseSettings* current = &problem.settings;
    for (const Case& test : problem.cases) {
        if (test.points) key.add_each(test.id, *test.points);
        if (&problem.settings_of(test) == current) continue;
        current = &problem.settings_of(test);
        key.add(test.id, digest_of(*current));
    }
    if (!problem.is_scored()) return key.hex();
    for (const Group& group : problem.groups)
        key.add_each(group.id, group.parent, group.is_sample, digest_of(*group.grading));
    return key.add_each(problem.objective, grader ? grader->digest() : "").hex();
}

std::string digest_of_admission(const Problem& problem, const LanguageTable& languages) {
    Key key = Key().add_each(digest_of(problem.build), problem.max_submission_bytes,
                             problem.allowed_languages, problem.policies.uses_dialects);
    for (const Language& language : languages.all()) key.add(language.id, digest_of(language));
    for (const auto& [language, form] : problem.functions)
        add_contents(key.add(language, form.name), form.driver);
    for (const auto& [language, paths] : problem.included) {
        for (const fs::path& path : paths) add_contents(key.add("included", language), path);
    }
    return key.hex();
}

}  // namespace judge
