#include "judging/judge_case.hpp"

#include "judging/run/judge_job.hpp"

namespace judge {

CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output,
                       std::optional<double> time_limit_s) {
    JudgedCase judged = judge_job(
        {program, data, prepared.terms(settings, time_limit_s)}, prepared.machine().builder(),
        worker, prepared.explains_passes() ? Explain::passes_too : Explain::failures, stop);
    if (output) *output = std::move(judged.output);
    return std::move(judged.result);
}

CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output,
                      std::optional<double> time_limit_s) {
    CaseResult result = judge_input(prepared, worker, program, *prepared.data(index),
                                    prepared.settings_at(index), stop, output, time_limit_s);
    static_cast<CaseSummary&>(result) = prepared.summary().cases[index];
    return result;
}

}  // namespace judge
