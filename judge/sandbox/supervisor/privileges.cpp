#include "sandbox/supervisor/privileges.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <csignal>
#include <optional>

#include "sandbox/supervisor/proc_folder.hpp"
#include "support/descriptor.hpp"

namespace judge::supervisor {
namespace {

constexpr long nobody = 65534;

using CapabilitySets = std::array<__user_cap_data_struct, 2>;

bool has_capability(int capability) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    CapabilitySets sets{};
    return syscall(SYS_capget, &header, sets.data()) == 0 && (sets[0].effective >> capability & 1);
}

/// Every ID that exists here, mapped to itself. Nothing if `nobody` is not among them.
std::optional<std::string> identity_map(const char* own_map) {
    const std::string lines = ProcFolder().read(own_map);
    std::string map;
    bool has_nobody = lines.empty();  // a kernel without user namespaces
    const std::vector<long> numbers = numbers_in(lines);
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
        const std::string first = std::to_string(numbers[i]);
        map += first + " " + first + " " + std::to_string(numbers[i + 2]) + "\n";
        has_nobody |= numbers[i] <= nobody && nobody - numbers[i] < numbers[i + 2];
    }
    return has_nobody ? std::optional(map) : std::nullopt;
}

/// RLIMIT_NPROC may count all the user's threads, so it can only be a backstop above them and
/// above those of the other jobs, each of which may run two programs.
void bound_threads(std::size_t jobs) {
    struct sysinfo machine {};
    sysinfo(&machine);
    rlimit limit{};
    getrlimit(RLIMIT_NPROC, &limit);
    limit.rlim_max = std::min<rlim_t>(limit.rlim_max, machine.procs + 2 * (jobs + 1) * max_threads);
    limit.rlim_cur = limit.rlim_max;
    checked(setrlimit(RLIMIT_NPROC, &limit), "cannot limit processes");
}

void write_setting(pid_t process, const std::string& name, const std::string& value) {
    const std::string path = "/proc/" + std::to_string(process) + "/" + name;
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    checked(file && write_all(file.get(), value) ? 0 : -1, "cannot write the namespace's " + name);
}

}  // namespace

Privileges::Privileges()
    : user_map_(std::to_string(nobody) + " " + std::to_string(geteuid()) + " 1"),
      group_map_(std::to_string(nobody) + " " + std::to_string(getegid()) + " 1") {
    if (geteuid() != 0 || !has_capability(CAP_SETUID) || !has_capability(CAP_SETGID)) return;
    const auto users = identity_map("self/uid_map");
    const auto groups = identity_map("self/gid_map");
    if (!users || !groups) return;
    can_change_user_ = true;
    user_map_ = *users;
    group_map_ = *groups;
}

void Privileges::enter_namespaces(Channel& judge) const {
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
    if (!can_change_user_) write_setting(copy, "setgroups", "deny");
    write_setting(copy, "uid_map", user_map_);
    write_setting(copy, "gid_map", group_map_);
    write_all(maps_written.get(), "!");
    judge.close();
    waitpid(copy, nullptr, 0);
    _exit(0);
}

void Privileges::prepare(Isolation level, std::size_t jobs) {
    bound_threads(jobs);
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "cannot set no_new_privs");
    if (!can_change_user_) return;
    checked(syscall(SYS_setgroups, 0, nullptr), "cannot leave root's groups");
    if (level != Isolation::reduced) return;

    // With no root of its own, `nobody` must get through root's home folder to reach the program
    // and its toolchain. Landlock still decides what it may open.
    for (const int capability : {CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH}) {
        if (has_capability(capability)) kept_capability_ = capability;
    }
    checked(prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP), "cannot keep a capability");
    needs_disguise_ = !has_capability(CAP_SYS_PTRACE);
}

Privileges::Disguise::Disguise(bool needed) : is_worn(needed) {
    if (!is_worn) return;
    setfsgid(nobody);
    setfsuid(nobody);
}

Privileges::Disguise::~Disguise() {
    if (!is_worn) return;
    setfsuid(geteuid());
    setfsgid(getegid());
}

bool Privileges::drop() const {
    // Raw calls: the C library's would act on the supervisor, whose memory we share.
    if (can_change_user_ && (syscall(SYS_setresgid, nobody, nobody, nobody) != 0 ||
                             syscall(SYS_setresuid, nobody, nobody, nobody) != 0)) {
        return false;
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    const std::uint32_t kept = kept_capability_ < 0 ? 0 : 1U << kept_capability_;
    CapabilitySets sets{{{kept, kept, kept}, {0, 0, 0}}};
    return syscall(SYS_capset, &header, sets.data()) == 0 &&
           (kept == 0 || prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, kept_capability_, 0, 0) == 0);
}

}  // namespace judge::supervisor
