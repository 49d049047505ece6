#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// After an RE in a language that has a debug build: runs that build once on the same case, and
/// gives the failure the crash that it reports. Nothing else changes, whatever happens to that run.
void seek_crash(const PreparedProblem& prepared, const Submission& submission, const CaseData& data,
                const CaseSettings& settings, CaseResult& failure, Observer& observer,
                const std::stop_token& stop = {});

}  // namespace judge
