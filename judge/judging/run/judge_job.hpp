// The one way from a program and a case to a verdict, which every command takes.

#pragma once

#include "judging/run/case_job.hpp"

namespace judge {

struct JudgedCase {
    CaseResult result;
    std::string output;  ///< of its last pass, in full
};

enum class Explain { failures, passes_too };

/// Runs the program once for each pass, checks, and decides. A failure of the judging is the
/// verdict JE. The builder makes again what is lost from the cache meanwhile.
JudgedCase judge_job(const CaseJob& job, Builder& builder, Worker& worker, Explain explain,
                     const std::stop_token& stop);

}  // namespace judge
