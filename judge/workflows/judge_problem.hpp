// From sources to a report. The commands and the server judge by these, so the two cannot drift.

#pragma once

#include "judging/evaluation.hpp"
#include "ranking/attempt.hpp"

namespace judge {

/// Further work on submissions that have their programs and their results.
using Sequel = std::function<void(const PreparedProblem&, std::span<const Submission>)>;

/// Prepares the problem, judges the submissions on it, and adds all that to the report.
void judge_problem(Machine& machine, const Problem& problem, const Preparation& preparation,
                   std::vector<Submission> submissions, const EvaluationOptions& options,
                   Observer& observer, RunReport& report, const std::stop_token& stop = {},
                   const Sequel& sequel = {});

/// The same for one submission, on a problem that is kept prepared.
RunReport judge_on(const PreparedProblem& prepared, Submission submission,
                   const EvaluationOptions& options, Observer& observer,
                   const std::stop_token& stop);

/// What is submitted must pass the cases that the setter verified, which are those of `judge run`,
/// and the generated ones of each further seed.
Preparation preparation_for_submitting(const Problem& problem,
                                       const std::vector<std::uint64_t>& further_seeds);

/// Judges stored solutions into the report, reusing what can be. Returns those that are ranked,
/// with the authors and times of their entries.
std::vector<Attempt> rank_stored(Machine& machine, const Problem& problem, Preparation preparation,
                                 std::vector<Submission> stored, Observer& observer,
                                 RunReport& report);

}  // namespace judge
