#include "judging/run/answer_files.hpp"

#include "judging/explain/evidence.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// Each case under its ID and under every ending of that, such as `1` for `secret/1`.
std::multimap<std::string, const Case*> cases_by_ending(const Problem& problem) {
    std::multimap<std::string, const Case*> cases;
    for (const Case& test : problem.cases) {
        cases.emplace(test.id, &test);
        if (problem.groups[test.group].is_sample) continue;  // `1` is secret/1, not sample/1
        for (std::size_t slash = 0; (slash = test.id.find('/', slash + 1)) != std::string::npos;)
            cases.emplace(test.id.substr(slash + 1), &test);
    }
    return cases;
}

const Case* only_real_case(const Problem& problem) {
    const auto is_real = [&](const Case& test) { return !problem.groups[test.group].is_sample; };
    return std::ranges::count_if(problem.cases, is_real) == 1
               ? &*std::ranges::find_if(problem.cases, is_real)
               : nullptr;
}

}  // namespace

FileSet read_answer_files(const Problem& problem, const SourceRef& source) {
    const auto cases = cases_by_ending(problem);
    const bool is_folder = disk::is_directory(source.path);
    FileSet answers;
    for (const fs::path& file : answer_files_of(source)) {
        if (is_folder) require_within_reach(file, source.path, source);
        const std::string name =
            (is_folder ? file.lexically_relative(source.path) : file.filename())
                .replace_extension();
        const auto [first, last] = cases.equal_range(name);
        if (std::distance(first, last) > 1) {
            throw FileError(file,
                            fmt::format("could be the answer to {} or to {}", first->second->id,
                                        std::next(first)->second->id),
                            "put it in a folder named like its group");
        }
        const Case* test = first != last ? first->second
                           : is_folder   ? nullptr
                                         : only_real_case(problem);
        if (!test) {
            throw FileError(file, "is named after no case",
                            "name it like its case, such as " + problem.cases.back().id + ".ans");
        }
        if (!answers.emplace(test->id, read_file(file, max_case_bytes)).second)
            throw FileError(file, "is a second answer to " + test->id, "keep one");
    }
    return answers;
}

CaseResult judge_answer_file(const PreparedProblem& prepared, Worker& worker,
                             const FileSet& answers, std::size_t index,
                             const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    const Case& test = prepared.case_at(index);
    const auto answer = answers.find(test.id);

    const auto data = prepared.data(index);
    Run run;
    Check check{Check::Finding::rejected, "no file holds an answer to this case"};
    if (answer == answers.end() && problem.groups[test.group].is_sample) {
        check = {Check::Finding::accepted, "a sample needs no answer"};
    } else if (answer != answers.end()) {
        run.output = answer->second;
        try {
            check = prepared.checker().check(worker, *data, problem.settings_of(test), run.output,
                                             stop);
        } catch (const JudgeError& error) {
            check = {Check::Finding::jury_failed, error.what()};
        }
    }
    CaseResult result = decide(run, check, {});
    static_cast<CaseSummary&>(result) = prepared.summary().cases[index];
    if (result.verdict != Verdict::AC || prepared.explains_passes())
        result.evidence =
            std::make_shared<Evidence>(evidence_of(prepared.checker(), *data, run.output, check));
    return result;
}

}  // namespace judge
