#include "analysis/mutation/original.hpp"

#include <numeric>

#include "judging/function_form.hpp"

namespace judge {

Original::Original(const Submission& submission, Patience patience)
    : submission_(submission),
      patience_(std::move(patience)),
      quickest_first_(submission.result.cases.size()) {
    std::iota(quickest_first_.begin(), quickest_first_.end(), 0);
    std::stable_sort(quickest_first_.begin(), quickest_first_.end(),
                     [&](std::size_t a, std::size_t b) { return patience_s(a) < patience_s(b); });
}

double Original::patience_s(std::size_t test) const {
    const SubmissionResult& result = submission_.result;
    const double own_s = result.cases[test].charged_ms / 1000;
    const double usual_s = std::min(result.limits.cpu_s, 0.1 + 4 * own_s);
    return patience_ ? std::min(usual_s, patience_(test)) : usual_s;
}

Strings Original::own_units() const {
    const Source& source = submission_.source.value();
    Strings units = source.units;
    std::stable_partition(units.begin(), units.end(),
                          [&](const std::string& unit) { return unit == source.entry; });
    return units.empty() ? Strings{source.entry} : units;
}

Program Original::plan_with(const PreparedProblem& prepared, const std::string& unit,
                            std::string text) const {
    const Program& unchanged = submission_.program.value();
    Source source = submission_.source.value();
    source.files.at(unit) = std::move(text);
    Program program = prepared.machine().builder().plan(
        source, driver_for(prepared.problem(), *source.language, unchanged.style));
    program.submitted = unchanged.submitted;
    return program;
}

}  // namespace judge
