#pragma once

#include <chrono>
#include <memory>

#include "sandbox/channel.hpp"
#include "sandbox/supervisor/landlock.hpp"
#include "sandbox/supervisor/privileges.hpp"
#include "sandbox/supervisor/proc_folder.hpp"
#include "sandbox/supervisor/root.hpp"
#include "sandbox/supervisor/seccomp.hpp"
#include "sandbox/supervisor/work_folder.hpp"
#include "support/clock.hpp"

namespace judge::supervisor {

struct Child {
    pid_t pid = 0;
    Descriptor handle;  ///< a pidfd
    Clock::time_point started;
};

/// The place where programs run: every guard of one isolation level, put together. What can be
/// is set up once and kept from run to run.
class Confinement {
public:
    /// Throws if the machine cannot give the level.
    Confinement(const Message& set_up, Channel& judge);

    std::string folder_as_seen() const;
    const WorkFolder& folder() const { return *folder_; }
    Isolation level() const { return level_; }
    const Privileges& privileges() const { return privileges_; }
    const ProcFolder& proc() const { return *proc_; }

    /// Reports the calls of programs that wait for our answer. -1 if nothing does.
    int listener() const { return listener_.get(); }

    /// Empties the work folder, and keeps what the judge puts in it for the next run.
    Descriptor reserve_folder(const Limits& limits);

    /// Not open if the folder has been deleted.
    Descriptor open_folder() const;

    Child launch(const Message& request);

    /// Sends SIGKILL to the processes that a run left behind. May need repeating.
    void kill_strays() const;

private:
    struct Start;
    static int become_program(void* start);
    void renew_folder(const Limits& limits);
    void allow_reading(const std::vector<std::string>& paths);

    Isolation level_;
    Paths hidden_;
    Privileges privileges_;
    std::unique_ptr<Root> root_;
    std::unique_ptr<WorkFolder> folder_;
    std::unique_ptr<WorkFolder> temp_folder_;  ///< only with a root of its own
    std::unique_ptr<ProcFolder> proc_;
    Descriptor listener_;
    std::unique_ptr<RunFilters> filters_;
    std::unique_ptr<Landlock> landlock_;
    std::vector<std::pair<std::string, ino_t>> readable_;
    bool folder_reserved_ = false;
};

}  // namespace judge::supervisor
