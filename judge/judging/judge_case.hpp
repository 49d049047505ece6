#pragma once

#include "judging/prepared_problem.hpp"

// Makes a job of a prepared problem, a program and a case, and judges it.
namespace judge {

/// The whole output goes to `output`, if that is given. A time limit replaces the problem's.
CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output = nullptr,
                       std::optional<double> time_limit_s = {});

/// The same for one of the prepared cases, which the result then names.
CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output = nullptr,
                      std::optional<double> time_limit_s = {});

}  // namespace judge
