#pragma once

#include "sandbox/channel.hpp"
#include "sandbox/supervisor/privileges.hpp"

namespace judge::supervisor {

/// Returns in a copy of this process that is PID 1 of new user, PID, mount, network, IPC and UTS
/// namespaces. The original lets go of the channel, waits for the copy and exits.
void enter_namespaces(const Privileges& privileges, Channel& judge);

}  // namespace judge::supervisor
