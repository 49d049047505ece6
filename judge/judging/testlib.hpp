#pragma once

#include <string>

#include "sandbox/sandbox.hpp"

// How a testlib checker gives its finding.
namespace judge::testlib {

enum class Ending {
    accepted,
    rejected,  ///< also how most runtimes end on an uncaught error
    scored,    ///< points or a partial result, which say nothing of what a full score is
    failed,
};

Ending ending_of(const Run& run);

/// Why a scored output is not accepted, with the checker's own words.
std::string score_message(const Run& run);

}  // namespace judge::testlib
