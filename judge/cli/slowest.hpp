#pragma once

#include "analysis/search/call_sequence.hpp"
#include "cli/context.hpp"

namespace judge::cli {

/// `judge stress --slowest`, once the call is checked. `save` names the case to store, if any.
Exit seek_slowest(const Options& options, Context& context, const Problem& problem,
                  const CallSequence& calls, double seconds, const std::string& save);

}  // namespace judge::cli
