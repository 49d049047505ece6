#pragma once

#include "cli/command.hpp"
#include "report/hints.hpp"
#include "report/terminal/console.hpp"
#include "results/diff.hpp"

// Where results go: the files that the options name, and the exit code.
namespace judge::cli {

/// The files named for reports.
Strings outputs_of(const Options& options);

/// Standard output, unless a report is to have that to itself.
int descriptor_for_people(const Options& options);

/// Refuses a report that could not be written, before the work and not after it. Nor may
/// one replace a file that the call reads.
void check_outputs(const Options& options, const Strings& more_inputs = {});

/// `-` is standard output.
void write_output(const std::string& file, std::string_view text);

/// Writes the JSON, JUnit, HTML and CSV reports that were asked for.
void write_reports(const Options& options, const RunReport& run, const Hints& hints,
                   const std::vector<Change>& since_baseline = {});

Exit exit_for(const SubmissionResult& result);
Exit exit_for(const RunReport& run);

/// Throws if a run would pass only because every solution was skipped.
void require_some_judged(const RunReport& run);

/// Prints what changed and returns the exit code of a regression check.
Exit report_changes(const std::vector<Change>& changes, const RunReport& after, Console& console);

}  // namespace judge::cli
