#include "sandbox/supervisor/shared_mappings.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>

namespace judge::supervisor {

void SharedMappings::admit_one() {
    constexpr std::size_t most_kept = 4096;
    constexpr std::size_t past_any_limit = 1024 * 1024 * mib;  // so that sums cannot overflow

    seccomp_notif call{};
    if (ioctl(listener_, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;  // it was killed meanwhile
    sizes_.insert(std::min<std::size_t>(call.data.args[1], past_any_limit));
    if (sizes_.size() > most_kept) sizes_.erase(std::prev(sizes_.end()));
    seccomp_notif_resp reply{call.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

std::size_t SharedMappings::most_bytes_in(std::size_t count) const {
    std::size_t bytes = 0;
    for (auto size = sizes_.begin(); count > 0 && size != sizes_.end(); --count) bytes += *size++;
    return bytes + count * largest_unreported;
}

}  // namespace judge::supervisor
