#include "analysis/timing/margins.hpp"

#include <numeric>

namespace judge {

std::vector<std::size_t> all_cases_of(const PreparedProblem& prepared) {
    std::vector<std::size_t> cases(prepared.case_count());
    std::iota(cases.begin(), cases.end(), 0);
    return cases;
}

std::optional<double> time_within(double seconds, const PreparedProblem& prepared,
                                  const Submission& solution, const std::vector<std::size_t>& cases,
                                  Observer& observer, const std::stop_token& stop) {
    std::vector<double> times(cases.size());
    const auto runs_out = [&](Worker& worker, std::size_t i, const std::stop_token& own_stop) {
        observer.working("timing " + solution.ref.name, i, cases.size());
        const CaseResult result =
            judge_case(prepared, worker, *solution.program, cases[i], own_stop, nullptr, seconds);
        times[i] = result.charged_ms;
        return result.verdict == Verdict::TLE;
    };
    if (prepared.machine().pool().find_first(cases.size(), runs_out, stop) < cases.size())
        return std::nullopt;
    return std::ranges::max(times);
}

}  // namespace judge
