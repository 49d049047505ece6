// The checks on the stored solutions: their verdicts, and their distance from the time limit.
#include "analysis/audit/checks.hpp"
#include "analysis/timing/margins.hpp"
#include "judging/explain/evidence.hpp"
#include "judging/prepared_problem.hpp"

namespace judge {
namespace {

/// The verdict may be one that it can get, and the points or a rule be what is wrong.
std::string surprise_in(const SubmissionResult& result) {
    const Verdicts& allowed = result.expectation.verdicts;
    const std::string outcome =
        contains(allowed, result.verdict.value())
            ? "is not as expected"
            : fmt::format("must get {}, and gets {}", verdicts_text(allowed), verdict_text(result));
    return result.solution + " " + outcome + (result.message.empty() ? "" : ": " + result.message);
}

std::string check_the_right(const Audit& audit, double limit_s) {
    std::map<double, std::string_view> names_by_ms;
    for (const Submission& solution : audit.solutions) {
        const SubmissionResult& result = solution.result;
        if (!result.expectation.is_accepted() || result.verdict != Verdict::AC) continue;
        for (const CaseResult& test : result.cases)
            names_by_ms.emplace(test.charged_ms, result.solution);
    }
    if (names_by_ms.empty()) return "no right solution was timed";
    const auto [ms, name] = *names_by_ms.rbegin();
    if (ms * margin_of_the_right > limit_s * 1000) {
        audit.warn(fmt::format("{} is right and takes {}, which is over half the limit", name,
                               duration_text(ms)));
    }
    return "the slowest right solution takes " + duration_text(ms);
}

std::string check_the_slow(const Audit& audit, double limit_s) {
    const double higher_s = limit_s * margin_of_the_slow;
    bool has_any = false;
    std::optional<double> fastest_ms;
    for (const Submission& solution : audit.solutions) {
        if (!solution.result.as_expected || solution.result.verdict != Verdict::TLE) continue;
        has_any = true;
        const auto ms = time_within(higher_s, audit.prepared, solution,
                                    all_cases_of(audit.prepared), audit.observer, audit.stop);
        if (!ms) continue;
        fastest_ms = std::min(*ms, fastest_ms.value_or(*ms));
        audit.warn(
            fmt::format("{} must be too slow, and takes only {}: a faster machine may pass it",
                        solution.ref.name, duration_text(*ms)));
    }
    if (!has_any) return "none is stored as too slow";
    return "the fastest too-slow one " +
           (fastest_ms ? duration_text(*fastest_ms) : fmt::format("over {:g} s", higher_s));
}

}  // namespace

std::string check_solutions(const Audit& audit) {
    std::size_t as_expected = 0;
    for (const Submission& solution : audit.solutions) {
        const SubmissionResult& result = solution.result;
        if (!result.verdict) {
            const std::string message =
                fmt::format("{} was {}: {}", result.solution, verdict_text(result), result.message);
            result.is_refused() ? audit.fault(message) : audit.warn(message);
        } else if (!result.as_expected) {
            const CaseResult* test = result.failing_case();
            audit.fault(surprise_in(result),
                        test && test->evidence ? std::optional(*test->evidence) : std::nullopt,
                        test ? audit.prepared.data(index_of_case(audit.prepared, *test)) : nullptr);
        } else {
            ++as_expected;
        }
    }
    if (audit.solutions.empty()) return "there are none";
    return fmt::format("{} of {} get the verdict that they must", as_expected,
                       audit.solutions.size());
}

std::string check_time_limit(const Audit& audit) {
    const double limit_s = audit.prepared.limits().cpu_s;
    const std::string right = check_the_right(audit, limit_s);
    return fmt::format("{:g} s; {}; {}", limit_s, right, check_the_slow(audit, limit_s));
}

}  // namespace judge
