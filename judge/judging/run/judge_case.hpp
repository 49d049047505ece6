#pragma once

#include "judging/prepared_problem.hpp"

// The one way from a program and a case to a verdict, which every command takes.
namespace judge {

/// Runs the program once for each pass, checks, and decides. A failure of the judging is the
/// verdict JE. The whole output goes to `output`, if that is given. A time limit replaces the
/// problem's.
CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output = nullptr,
                       std::optional<double> time_limit_s = {});

/// The same for one of the prepared cases, which the result then names.
CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output = nullptr,
                      std::optional<double> time_limit_s = {});

/// Runs one pass of an interactive case again, and returns what was said. That decides nothing.
std::string transcribe_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                            std::size_t index, const CaseData& data, const std::stop_token& stop);

}  // namespace judge
