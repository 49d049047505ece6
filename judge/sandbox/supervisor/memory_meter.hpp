#pragma once

#include "sandbox/supervisor/holdings.hpp"
#include "sandbox/supervisor/shared_mappings.hpp"

// How much memory a run keeps. docs/reference.md says what counts.
namespace judge::supervisor {

/// The pages of the largest process. That is quick to read, and is nearly all for most programs.
std::size_t largest_process_kib(const ProcFolder& proc, const Sample& sample);

/// All that the run keeps, with each thing counted once. That can take milliseconds.
std::size_t whole_run_kib(const ProcFolder& proc, const Sample& sample, Processes processes,
                          const Holdings& holdings, const SharedMappings& mappings);

}  // namespace judge::supervisor
