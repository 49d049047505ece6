#include "sandbox/supervisor/reported_calls.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <cstdlib>

#include "support/descriptor.hpp"

namespace judge::supervisor {
namespace {

/// The C library asks for one in /tmp, whatever $TMPDIR says. Returns its number in the program,
/// or -1 with errno set.
int hand_over_nameless_file(int listener, const seccomp_notif& call, const fs::path& folder) {
    std::string name = folder / "XXXXXX";
    const Descriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (!file) return -1;
    unlink(name.c_str());
    seccomp_notif_addfd gift{call.id, 0, static_cast<__u32>(file.get()), 0,
                             static_cast<__u32>(call.data.args[2] & O_CLOEXEC)};
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
}

}  // namespace

void answer_call(int listener, SharedMappings& mappings, const fs::path& work_folder) {
    seccomp_notif call{};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;  // it was killed meanwhile
    seccomp_notif_resp reply{call.id, 0, 0, 0};
    if (call.data.nr == SYS_openat) {
        reply.val = hand_over_nameless_file(listener, call, work_folder);
        if (reply.val < 0) reply.error = -errno;
    } else {
        mappings.note(call.data.args[1]);
        reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    }
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

}  // namespace judge::supervisor
