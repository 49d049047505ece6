#pragma once

#include "cli/options.hpp"

// judge.json, which holds options for all that is in its folder or below.
namespace judge::cli {

/// A report that was saved under that name holds no settings.
bool is_a_report(const fs::path& file);

/// Adds to a parsed call what it leaves unsaid: a source that stands for the problem is also the
/// file to judge, and options come from each judge.json that applies. The nearest counts first.
void complete_call(Options& options);

}  // namespace judge::cli
