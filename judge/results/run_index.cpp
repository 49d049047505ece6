#include "results/run_index.hpp"

#include "support/encoding.hpp"

namespace judge {

RunIndex::RunIndex(const RunReport& run) {
    for (const ProblemSummary& problem : run.problems) {
        by_problem_[visible(problem.name)].summary = &problem;
    }
    for (const SubmissionResult& result : run.results) {
        Entry& own = by_problem_[visible(result.problem)];
        own.results.push_back(&result);
        own.by_solution.emplace(visible(result.solution), &result);
    }
}

const RunIndex::Entry& RunIndex::entry(const std::string& problem) const {
    static const Entry none;
    const auto found = by_problem_.find(visible(problem));
    return found == by_problem_.end() ? none : found->second;
}

const ProblemSummary* RunIndex::problem(const std::string& name) const {
    return entry(name).summary;
}

const SubmissionResult* RunIndex::counterpart(const SubmissionResult& result) const {
    const auto& by_solution = entry(result.problem).by_solution;
    const auto found = by_solution.find(visible(result.solution));
    return found == by_solution.end() ? nullptr : found->second;
}

const std::vector<const SubmissionResult*>& RunIndex::results_of(
    const ProblemSummary& problem) const {
    return entry(problem.name).results;
}

}  // namespace judge
