#pragma once

#include "sandbox/supervisor/cell.hpp"

namespace judge::supervisor {

/// Waits until the child exits, passes a limit or is cancelled by the judge. On return, nothing
/// that it started is alive.
Ending watch(const Child& child, const Message::Header& request, const Cell& cell,
             const Channel& judge);

}  // namespace judge::supervisor
