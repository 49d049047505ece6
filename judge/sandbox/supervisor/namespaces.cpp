#include "sandbox/supervisor/namespaces.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

namespace judge::supervisor {
namespace {

void write_setting(pid_t process, const std::string& name, const std::string& value) {
    const std::string path = "/proc/" + std::to_string(process) + "/" + name;
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    checked(file && write_all(file.get(), value) ? 0 : -1, "cannot write the namespace's " + name);
}

}  // namespace

void enter_namespaces(const Privileges& privileges, Channel& judge) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
    const Descriptor wait_for_maps(ends[0]);
    Descriptor maps_written(ends[1]);

    constexpr int fresh =
        CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
    const auto copy = static_cast<pid_t>(
        checked(syscall(SYS_clone, fresh | SIGCHLD, 0, 0, 0, 0), "user namespaces are refused"));
    if (copy == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        maps_written.close();
        char go = 0;
        if (read(wait_for_maps.get(), &go, 1) != 1) _exit(1);
        return;
    }

    // Only a process outside the namespace may map more than its own user.
    if (!privileges.can_change_user()) write_setting(copy, "setgroups", "deny");
    write_setting(copy, "uid_map", privileges.user_map());
    write_setting(copy, "gid_map", privileges.group_map());
    write_all(maps_written.get(), "!");
    judge.close();
    waitpid(copy, nullptr, 0);
    _exit(0);
}

}  // namespace judge::supervisor
