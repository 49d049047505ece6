#pragma once

#include "sandbox/supervisor/confinement.hpp"

namespace judge::supervisor {

/// Waits until the child exits, passes a limit or is cancelled by the judge. On return, nothing
/// that it started is alive. The request's descriptors are the pipes that the judge reads.
RunStatus watch(const Child& child, const Message& request, const Confinement& confinement,
                const Channel& judge);

}  // namespace judge::supervisor
