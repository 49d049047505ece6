#include "sandbox/supervisor/seccomp.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <memory>

#include "sandbox/supervisor/landlock.hpp"
#include "sandbox/supervisor/shared_mappings.hpp"

namespace judge::supervisor {
namespace {

/// Stands in a rule for the ID of the filtered process, which is filled in at each run.
constexpr std::uint32_t own_id = 0x7E1F'7E1F;

/// Calls newer than this are unknown to the rules below, so none is let through.
constexpr std::uint32_t newest_reviewed_call = 450;

constexpr int pretend_success = 0;

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

/// The kernel ignores the upper half of an int argument, so a rule must too.
scmp_arg_cmp is(unsigned argument, scmp_datum_t value) {
    return masked(argument, 0xFFFF'FFFF, value);
}

scmp_arg_cmp is_not(unsigned argument, scmp_datum_t value) {
    return {argument, SCMP_CMP_NE, value, 0};
}

class Rules {
public:
    void refuse(int error, std::initializer_list<int> calls) {
        for (const int call : calls) add(SCMP_ACT_ERRNO(error), call, {});
    }

    void refuse_if(int call, scmp_arg_cmp condition) {
        add(SCMP_ACT_ERRNO(EPERM), call, {condition});
    }

    void add(std::uint32_t action, int call, std::initializer_list<scmp_arg_cmp> conditions) {
        check(seccomp_rule_add_array(context_.get(), action, call, conditions.size(),
                                     conditions.begin()));
    }

    Filter compile() const {
        const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "memfd_create"));
        check(seccomp_export_bpf(context_.get(), file.get()));
        const off_t size = lseek(file.get(), 0, SEEK_CUR);
        std::vector<sock_filter> code(size / sizeof(sock_filter));
        checked(pread(file.get(), code.data(), size, 0), "cannot read a seccomp filter");
        code.insert(code.begin(), {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                   BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, newest_reviewed_call, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)});
        return Filter(std::move(code));
    }

private:
    static void check(int result) {
        if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
    }

    std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

/// A child's CPU time can be hidden from its parent's account.
void forbid_new_processes(Rules& rules) {
    rules.refuse(EPERM, {SCMP_SYS(fork), SCMP_SYS(vfork)});
    rules.refuse_if(SCMP_SYS(clone), masked(0, CLONE_THREAD, 0));
}

/// Stands in for the PID namespace.
void keep_to_own_processes(Rules& rules, Processes processes) {
    // All stay in one process group, which one signal ends.
    rules.refuse(EPERM, {SCMP_SYS(setsid), SCMP_SYS(setpgid)});
    rules.refuse_if(SCMP_SYS(prctl), is(0, PR_SET_PDEATHSIG));
    if (processes == Processes::many && Landlock::scopes_signals()) return;
    for (const int call : {SCMP_SYS(kill), SCMP_SYS(tkill), SCMP_SYS(tgkill),
                           SCMP_SYS(rt_sigqueueinfo), SCMP_SYS(rt_tgsigqueueinfo)}) {
        rules.refuse_if(call, is_not(0, own_id));
    }
    // These have SIGIO sent to another process.
    rules.refuse_if(SCMP_SYS(fcntl), is(1, F_SETOWN));
    rules.refuse_if(SCMP_SYS(fcntl), is(1, F_SETOWN_EX));
    rules.refuse_if(SCMP_SYS(ioctl), is(1, FIOSETOWN));
    rules.refuse_if(SCMP_SYS(ioctl), is(1, SIOCSPGRP));
}

/// Stands in for read-only mounts, where Landlock leaves a gap.
void keep_off_other_files(Rules& rules) {
    // Linkers and `cp` stop if these fail.
    rules.refuse(pretend_success,
                 {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(chown),
                  SCMP_SYS(fchown), SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(utime),
                  SCMP_SYS(utimes), SCMP_SYS(futimesat), SCMP_SYS(utimensat)});
    // Landlock guards truncation only from ABI 3.
    rules.refuse(EPERM, {SCMP_SYS(truncate)});
    for (const scmp_datum_t not_writing : {O_RDONLY, O_ACCMODE}) {
        rules.refuse_if(SCMP_SYS(open), masked(1, O_ACCMODE | O_TRUNC, not_writing | O_TRUNC));
        rules.refuse_if(SCMP_SYS(openat), masked(2, O_ACCMODE | O_TRUNC, not_writing | O_TRUNC));
    }
    rules.refuse(ENOSYS, {SCMP_SYS(openat2)});
    // This would fill a disk faster than the folder is measured.
    rules.refuse(ENOTSUP, {SCMP_SYS(fallocate)});
}

/// The supervisor counts a program's pipes and sockets by its descriptors, each at the usual size.
void keep_buffers_countable(Rules& rules) {
    rules.add(SCMP_ACT_ERRNO(pretend_success), SCMP_SYS(fcntl), {is(1, F_SETPIPE_SZ)});
    rules.add(SCMP_ACT_ERRNO(pretend_success), SCMP_SYS(setsockopt), {is(2, SO_SNDBUF)});
    // One byte of a pipe could then pin a huge page.
    rules.refuse(ENOSYS, {SCMP_SYS(vmsplice)});
    // These give a thread descriptors of its own, or hide a process's from the supervisor.
    rules.refuse_if(SCMP_SYS(clone), masked(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD));
    rules.refuse_if(SCMP_SYS(close_range), masked(2, CLOSE_RANGE_UNSHARE, CLOSE_RANGE_UNSHARE));
    rules.refuse_if(SCMP_SYS(prctl), is(0, PR_SET_DUMPABLE));
}

}  // namespace

Filter::Filter(std::vector<sock_filter> code) : code_(std::move(code)) {
    for (std::size_t i = 0; i < code_.size(); ++i) {
        if (code_[i].k == own_id) mentions_of_self_.push_back(i);
    }
}

bool Filter::enforce(pid_t self) {
    for (const std::size_t i : mentions_of_self_) code_[i].k = self;
    return install(0) == 0;
}

Descriptor Filter::enforce_with_listener() {
    return Descriptor(static_cast<int>(install(SECCOMP_FILTER_FLAG_NEW_LISTENER)));
}

long Filter::install(unsigned flags) {
    const sock_fprog program{static_cast<unsigned short>(code_.size()), code_.data()};
    // Without this flag, some kernels slow the program down and so change its measured time.
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program);
}

Descriptor listen_for_calls(Isolation level) {
    Rules rules;
    if (level == Isolation::reduced)
        rules.add(SCMP_ACT_NOTIFY, SCMP_SYS(openat), {masked(2, O_TMPFILE, O_TMPFILE)});
    rules.add(SCMP_ACT_NOTIFY, SCMP_SYS(mmap),
              {masked(3, MAP_SHARED, MAP_SHARED),
               {1, SCMP_CMP_GT, SharedMappings::largest_unreported, 0}});
    return rules.compile().enforce_with_listener();
}

void forbid_needless_calls() {
    Rules rules;
    // The network, and named sockets. A connected stream pair is as harmless as a pipe.
    rules.refuse(EACCES, {SCMP_SYS(socket), SCMP_SYS(connect), SCMP_SYS(bind)});
    rules.refuse_if(SCMP_SYS(socketpair), masked(1, SOCK_DGRAM, SOCK_DGRAM));
    // Other processes, and the scheduling that the time limit relies on.
    rules.refuse(EPERM, {SCMP_SYS(ptrace), SCMP_SYS(process_vm_readv), SCMP_SYS(process_vm_writev),
                         SCMP_SYS(setpriority), SCMP_SYS(ioprio_set), SCMP_SYS(migrate_pages),
                         SCMP_SYS(move_pages)});
    // Some runtimes complain on stdout if these fail.
    rules.refuse(pretend_success, {SCMP_SYS(sched_setaffinity), SCMP_SYS(sched_setscheduler),
                                   SCMP_SYS(sched_setparam), SCMP_SYS(sched_setattr)});
    rules.refuse_if(SCMP_SYS(prlimit64), is_not(0, 0));
    rules.refuse(ENOSYS,
                 {SCMP_SYS(pidfd_open), SCMP_SYS(pidfd_send_signal), SCMP_SYS(pidfd_getfd)});
    // Namespaces. The flags of clone3 cannot be filtered; ENOSYS makes libraries use clone.
    rules.refuse(EPERM, {SCMP_SYS(unshare), SCMP_SYS(setns)});
    rules.refuse_if(SCMP_SYS(clone), masked(0, CLONE_NEWUSER, CLONE_NEWUSER));
    rules.refuse(ENOSYS, {SCMP_SYS(clone3)});
    // Storage that outlasts a run, or that is not counted as its memory.
    rules.refuse(ENOSYS,
                 {SCMP_SYS(shmget), SCMP_SYS(shmat), SCMP_SYS(shmctl), SCMP_SYS(msgget),
                  SCMP_SYS(msgsnd), SCMP_SYS(msgrcv), SCMP_SYS(msgctl), SCMP_SYS(semget),
                  SCMP_SYS(semop), SCMP_SYS(semtimedop), SCMP_SYS(semctl), SCMP_SYS(mq_open),
                  SCMP_SYS(mq_unlink), SCMP_SYS(memfd_create), SCMP_SYS(memfd_secret),
                  SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(keyctl)});
    rules.refuse(ENOTSUP, {SCMP_SYS(setxattr), SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr),
                           SCMP_SYS(removexattr), SCMP_SYS(lremovexattr), SCMP_SYS(fremovexattr)});
    keep_buffers_countable(rules);
    // Ways round the other guards, and parts of the kernel that no solver needs.
    rules.refuse(ENOSYS, {SCMP_SYS(io_uring_setup), SCMP_SYS(open_by_handle_at), SCMP_SYS(bpf),
                          SCMP_SYS(userfaultfd), SCMP_SYS(perf_event_open), SCMP_SYS(syslog),
                          SCMP_SYS(inotify_add_watch), SCMP_SYS(fanotify_init)});
    checked(rules.compile().enforce(0) ? 0 : -1, "seccomp is refused");
}

RunFilters::RunFilters(Isolation level) {
    Rules one_process;
    forbid_new_processes(one_process);
    if (level == Isolation::reduced) {
        keep_to_own_processes(one_process, Processes::one);
        keep_off_other_files(one_process);

        Rules many_processes;
        keep_to_own_processes(many_processes, Processes::many);
        keep_off_other_files(many_processes);
        for_many_processes_ = many_processes.compile();
    }
    for_one_process_ = one_process.compile();
}

Filter* RunFilters::for_run(Processes processes) {
    auto& filter = processes == Processes::one ? for_one_process_ : for_many_processes_;
    return filter ? &*filter : nullptr;
}

}  // namespace judge::supervisor
