#include "sandbox/supervisor/shared_mappings.hpp"

namespace judge::supervisor {

void SharedMappings::note(std::size_t bytes) {
    constexpr std::size_t most_kept = 4096;
    constexpr std::size_t past_any_limit = 1024 * 1024 * mib;  // so that sums cannot overflow

    sizes_.insert(std::min(bytes, past_any_limit));
    if (sizes_.size() > most_kept) sizes_.erase(std::prev(sizes_.end()));
}

std::size_t SharedMappings::most_bytes_in(std::size_t count) const {
    std::size_t bytes = 0;
    for (auto size = sizes_.begin(); count > 0 && size != sizes_.end(); --count) bytes += *size++;
    return bytes + count * largest_unreported;
}

}  // namespace judge::supervisor
