#pragma once

#include "sandbox/supervisor/shared_mappings.hpp"
#include "support/paths.hpp"

namespace judge::supervisor {

/// For when the listener of `listen_for_calls` is readable: deals with the one call that waits.
void answer_call(int listener, SharedMappings& mappings, const fs::path& work_folder);

}  // namespace judge::supervisor
