#pragma once

#include "exec/worker_pool.hpp"
#include "judging/run/verdict.hpp"
#include "problem/problem.hpp"

// One run of a submission: how its input reaches it, and the files that go in and come out.
namespace judge {

/// A debug build is slower and larger, so it gets this many times the time and the memory.
constexpr int debug_allowance = 4;

Limits limits_for(const Program& program, Limits limits);

/// Why the input cannot be given as the problem's arguments. Empty if it can, or need not be.
std::string objection_as_arguments(const RunRules& rules, std::string_view input);

/// None, unless the problem gives its input that way and the language takes arguments. Throws a
/// JuryError for an input that cannot be given so.
Strings input_arguments(const RunRules& rules, const Language& language, std::string_view input);

/// What is left for standard input.
std::string_view standard_input(const RunRules& rules, const Language& language,
                                std::string_view input);

/// Fills the submission's work folder, if the case needs that, and returns its command.
Command prepare_run(const RunRules& rules, Sandbox& sandbox, const Program& program,
                    const std::string& input, const CaseSettings& settings, const Limits& limits);

/// What the submission gets on standard input, which is nothing where it has an input file.
std::string_view piped_input(const RunRules& rules, const Program& program,
                             const std::string& input);

/// Where the problem has an output file, puts its bytes in place of what the run printed. Returns
/// a remark on a run that seems to have put its output in the wrong place, or else nothing.
std::string collect_output(const RunRules& rules, Sandbox& sandbox, const Limits& limits, Run& run);

/// For a screening run that needs no file in its folder: runs the program's command in a fork
/// server. Nothing if it must be run the ordinary way.
std::optional<Run> run_forked(Worker& worker, const Program& program, const Command& command,
                              std::string_view input, const std::stop_token& stop);

/// Some runtimes collect garbage in time only if their heap is capped at the limit.
bool has_filled_its_heap(const Run& run, const Language& language);

}  // namespace judge
