#pragma once

#include <cstdint>
#include <string>

#include "sandbox/limits.hpp"

namespace judge::supervisor {

/// Who programs run as. Started by root they become `nobody`, since RLIMIT_NPROC does not bind
/// root and much of the machine belongs to it. Anyone else can only stay who they are.
class Privileges {
public:
    Privileges();

    bool can_change_user() const { return can_change_user_; }

    /// For a new user namespace. In both, programs see themselves as `nobody`.
    const std::string& user_map() const { return user_map_; }
    const std::string& group_map() const { return group_map_; }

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
    std::string user_map_;
    std::string group_map_;
    int kept_capability_ = -1;
};

}  // namespace judge::supervisor
