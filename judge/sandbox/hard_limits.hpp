#pragma once

#include <string>

#include "sandbox/sandbox.hpp"

// The hard limits that the judge was started under, as by `ulimit`. Every program inherits them.
namespace judge {

/// Names those that leave a program less than `limits` promise. Empty if there is none.
std::string low_hard_limits(const Limits& limits = {});

/// For a failure of the judge itself: the message, followed by any that may be its cause.
std::string with_low_hard_limits(std::string message);

/// What an exit code other than 0 means for a kind of program.
enum class ExitCode { is_failure, is_answer };

/// Names only those that could have made this run end as it did.
std::string hard_limits_behind(const Run& run, const Limits& limits, ExitCode exit_code);

}  // namespace judge
