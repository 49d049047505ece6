#pragma once

#include "results/result.hpp"
#include "toolchain/program.hpp"

// From what sanitizers and assertions print to the user's own line. Nothing here runs a program.
namespace judge {

/// Of the last report in a debug build's stderr. Nothing if there is none.
std::optional<Crash> read_crash_report(const Program& program, std::string_view errors);

/// "a.cpp:7: division by zero"
std::string summary_of(const Crash& crash);

/// If a debug build's report ended the run, it becomes the result's reason, and its pages of
/// addresses leave the run's stderr.
void explain_debug_run(const Program& program, Run& run, CaseResult& result);

}  // namespace judge
