#pragma once

#include "analysis/audit/audit.hpp"
#include "analysis/audit/junk.hpp"

// The checks of an audit. Each adds its findings, and returns a summary of what it tried.
namespace judge {

/// An input or an output to try, and the case that it is for.
struct TextOnCase {
    std::size_t test;
    std::string text;
};

/// What a check looks at, and where it leaves what it finds.
struct Audit {
    const PreparedProblem& prepared;
    const Oracle& oracle;
    const std::vector<Submission>& solutions;  ///< compiled, and with their results on the cases
    const AuditOptions& options;
    Observer& observer;
    std::stop_token stop;

    std::vector<Finding>& findings;
    AuditResult& result;  ///< for what a check learns besides its findings

    const Problem& problem() const { return prepared.problem(); }
    WorkerPool& pool() const { return prepared.machine().pool(); }

    using Data = std::shared_ptr<const CaseData>;
    void fault(std::string message, std::optional<Evidence> evidence = {}, Data data = {}) const;
    void warn(std::string message, std::optional<Evidence> evidence = {}, Data data = {}) const;

    /// Asks on all cores about each of `count` things. Adds the first few findings in their order,
    /// and returns how many there were in all.
    using Inspect = std::function<std::optional<Finding>(Worker&, std::size_t index)>;
    std::size_t inspect(std::string_view activity, std::size_t count, const Inspect& inspect) const;

    /// Damages a few cases of different sizes, among those that pass the test.
    using JunkByKind = std::vector<std::pair<JunkKind, std::vector<TextOnCase>>>;
    JunkByKind junk_on_samples(const std::function<bool(std::size_t)>& test,
                               const std::function<Junk(const CaseData&)>& damage) const;
};

std::string check_solutions(const Audit& audit);
std::string check_time_limit(const Audit& audit);
std::string check_answers(const Audit& audit);
std::string check_duplicates(const Audit& audit);
std::string check_generator(const Audit& audit);
std::string check_validator(const Audit& audit);
std::string check_bounds(const Audit& audit);
std::string check_checker(const Audit& audit);
std::string check_cases(const Audit& audit);

}  // namespace judge
