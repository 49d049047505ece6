#pragma once

#include <string>

#include "sandbox/channel.hpp"

namespace judge::supervisor {

/// Who programs run as. Started by root they become `nobody`, since RLIMIT_NPROC does not bind
/// root and much of the machine belongs to it. Anyone else can only stay who they are.
class Privileges {
public:
    Privileges();

    /// Returns in a copy of this process that is PID 1 of new user, PID, mount, network, IPC and
    /// UTS namespaces. The original lets go of the channel, waits for the copy and exits.
    void enter_namespaces(Channel& judge) const;

    /// Called once in the supervisor.
    void prepare(Isolation level, std::size_t jobs);

    /// While it lives, the supervisor opens files as the programs' user.
    struct Disguise {
        explicit Disguise(bool needed);
        Disguise(const Disguise&) = delete;
        Disguise& operator=(const Disguise&) = delete;
        ~Disguise();

        bool is_worn;
    };

    /// Root in a container may not look into another user's process, but that user may.
    Disguise look_as_program() const { return Disguise(needs_disguise_); }

    /// Called in each child. Allocates nothing.
    bool drop() const;

private:
    bool can_change_user_ = false;
    bool needs_disguise_ = false;
    std::string user_map_;  ///< for a new user namespace, where programs see themselves as `nobody`
    std::string group_map_;
    int kept_capability_ = -1;
};

}  // namespace judge::supervisor
