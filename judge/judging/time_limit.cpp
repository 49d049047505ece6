#include "judging/time_limit.hpp"

#include <cmath>

#include "support/pattern.hpp"

namespace judge {
namespace {

/// While the limit is being found, this stands in for it.
constexpr double provisional_limit_s = 60;

/// Passes on progress, but not results that the real run will give again.
class ProgressOnly : public Observer {
public:
    explicit ProgressOnly(Observer& observer) : observer_(observer) {}

    void working(std::string_view activity, std::size_t done, std::size_t total) override {
        observer_.working(fmt::format("finding the time limit: {}", activity), done, total);
    }

private:
    Observer& observer_;
};

}  // namespace

void derive_time_limit(Workshop& workshop, Problem& problem, Observer& observer) {
    if (!problem.derived_limit) return;
    const DerivedLimit rule = *problem.derived_limit;
    problem.set_time_limit(provisional_limit_s);

    // Solutions that bound the limit on the same cases are timed together, on those cases only.
    std::map<Strings, std::vector<SubmissionRef>> by_cases;
    for (const SubmissionRef& solution : problem.submissions) {
        Strings ids;
        for (const Case& test : problem.cases) {
            const auto covers = [&](const std::string& glob) { return glob_covers(glob, test.id); };
            const Strings& globs = solution.bounds_time_limit;
            if (std::any_of(globs.begin(), globs.end(), covers)) ids.push_back(test.id);
        }
        if (!ids.empty()) by_cases[ids].push_back(solution);
    }
    RunReport run;
    ProgressOnly progress(observer);
    for (const auto& [ids, solutions] : by_cases) {
        RunOptions options;
        if (ids.size() < problem.cases.size()) options.cases = ids;
        judge_solutions(workshop, problem, solutions, options, progress, run);
    }

    std::optional<double> slowest_ms;
    for (const SubmissionResult& result : run.results) {
        if (result.verdict == Verdict::JE) {
            throw JuryError("no time limit could be derived: {}\n{}", result.message,
                            result.details);
        }
        for (const CaseResult& test : result.cases) {
            if (test.verdict != Verdict::TLE)
                slowest_ms = std::max(slowest_ms.value_or(0), test.cpu_ms);
        }
    }
    if (!slowest_ms) {
        throw UserError(
            "{} sets no time limit, and none of its accepted submissions runs here to "
            "derive one from; give one with --time-limit",
            problem.name);
    }
    const double steps = std::ceil(*slowest_ms / 1000 * rule.multiplier / rule.resolution_s);
    problem.set_time_limit(std::max(steps, 1.0) * rule.resolution_s);
    problem.warnings.push_back(
        {Severity::warning, "", 0,
         fmt::format("the time limit is {:g} times the slowest run that must keep "
                     "it ({}), rounded up",
                     rule.multiplier, duration_text(*slowest_ms))});
}

}  // namespace judge
