#pragma once

#include "problem/problem.hpp"
#include "results/result.hpp"

// What a member may not learn from a judgement. Each takes a report with one result.
namespace judge::club {

/// A JE may quote a jury program, a seed or one of the server's paths, and so may a problem's
/// notes.
void hide_the_jury(RunReport& run);

/// Of a case that is no sample, only its group, its number and its verdict are left. A program
/// chooses its own time and memory, so each such case gets the most that any of them took.
void hide_all_but_samples(RunReport& run, const Problem& problem);

}  // namespace judge::club
