#pragma once

#include <set>

#include "support/bounds.hpp"

namespace judge::supervisor {

/// Learns the size of each shared mapping as it is made. Shared memory lives on whole while any
/// part of it is mapped, and /proc shows only that part.
class SharedMappings {
public:
    /// Smaller ones are not reported to us. Most programs map a few such files as they start.
    static constexpr std::size_t largest_unreported = 64 * kib;

    void note(std::size_t bytes);

    /// The most that so many of the mappings can hold together.
    std::size_t most_bytes_in(std::size_t count) const;

private:
    std::multiset<std::size_t, std::greater<>> sizes_;
};

}  // namespace judge::supervisor
