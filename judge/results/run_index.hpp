#pragma once

#include <map>
#include <string>
#include <vector>

#include "results/result.hpp"

namespace judge {

/// Finds the parts of a run by name, so that no view or comparison searches the whole run for each
/// of them. A name matches whether it is raw, as in a live run, or visible, as in a JSON report.
/// The run must outlive the index, and gain or lose nothing meanwhile.
class RunIndex {
public:
    explicit RunIndex(const RunReport& run);

    /// Null if the run has no such problem.
    const ProblemSummary* problem(const std::string& name) const;

    /// This run's result for the same solution, or null.
    const SubmissionResult* counterpart(const SubmissionResult& result) const;

    /// In the run's order.
    const std::vector<const SubmissionResult*>& results_of(const ProblemSummary& problem) const;

private:
    struct Entry {
        const ProblemSummary* summary = nullptr;
        std::vector<const SubmissionResult*> results;
        std::map<std::string, const SubmissionResult*> by_solution;
    };

    const Entry& entry(const std::string& problem) const;

    std::map<std::string, Entry> by_problem_;
};

}  // namespace judge
