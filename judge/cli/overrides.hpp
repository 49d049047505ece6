#pragma once

#include "cli/options.hpp"

namespace judge::cli {

/// The problem with the options' limits, comparison and programs in place of its own.
Problem with_overrides(Problem problem, const Options& options);

}  // namespace judge::cli
