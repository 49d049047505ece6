#pragma once

#include <string>

#include "judging/run/verdict.hpp"
#include "problem/problem.hpp"

// How a testlib checker gives its finding.
namespace judge::testlib {

enum class Ending {
    accepted,
    rejected,  ///< also how most runtimes end on an uncaught error
    scored,    ///< points or a partial result, which say nothing of what a full score is
    failed,
};

Ending ending_of(const Run& run);

/// For a scored ending. Only a scored problem accepts one, and only with more than no points.
Check scored_check(const Run& run, const Problem& problem);

}  // namespace judge::testlib
