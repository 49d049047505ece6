#pragma once

#include <map>
#include <set>

#include "sandbox/supervisor/sample.hpp"

namespace judge::supervisor {

/// What a run holds outside its resident pages, found from its descriptors and its mappings.
/// A thing that several processes share is listed once.
struct Holdings {
    using BytesByInode = std::map<ino_t, std::size_t>;

    BytesByInode buffers;          ///< of pipes and sockets, as if full
    BytesByInode shared_memory;    ///< as far as it is mapped
    std::size_t kernel_bytes = 0;  ///< for the lists of its mappings, locks and watched descriptors

    BytesByInode open_deleted_files;
    std::set<ino_t> mapped_deleted_files;

    /// It has a process that we may not look into, or descriptors on their way through a socket.
    bool is_hiding = false;
};

/// Deleted files are sought only below the work folder.
Holdings find_holdings(const ProcFolder& proc, const Sample& sample, const fs::path& work_folder);

std::size_t total_bytes(const Holdings::BytesByInode& things);

}  // namespace judge::supervisor
