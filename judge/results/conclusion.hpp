#pragma once

#include "results/result.hpp"

// From the verdicts of cases to that of a submission. Runs, merged shards and cached results all
// go through here.
namespace judge {

/// The indexes of a problem's cases, in the order in which they are judged: `judged_first`, then
/// the rest. Results list their cases in the problem's order all the same.
std::vector<std::size_t> judging_order(const ProblemSummary& problem);

/// Whether no later case can change if the expectation is met: this one is forbidden, or it gives
/// all that is required while nothing more can be forbidden. It looks at one case alone, so every
/// worker and every shard stops at the same one.
bool settles(const Expectation& expectation, const CaseResult& test);

/// Whether the cases after this one are left unjudged. In a scored problem, its groups decide.
bool stops_judging(const SubmissionResult& result, const CaseResult& test);

/// Works out a judged submission's verdict, message and `as_expected` from its cases and score.
void conclude(SubmissionResult& result, Coverage coverage);

/// For a fault of the problem's own programs, which leaves the submission no verdict of its own.
void blame_the_problem(SubmissionResult& result, const JudgeError& fault);

}  // namespace judge
