#include "sandbox/supervisor/holdings.hpp"

#include <sys/stat.h>

#include <cstdio>

#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

/// About what the kernel spends on a mapping, a file lock or an epoll entry. Each is a line in
/// /proc.
constexpr std::size_t kernel_record_bytes = 200;

// Seccomp keeps programs from enlarging either of these.
std::size_t pipe_bytes() {
    return 16 * sysconf(_SC_PAGESIZE);
}

std::size_t socket_bytes() {
    static const std::size_t usual =
        number_after("", ProcFolder().read("sys/net/core/wmem_default"));
    return 2 * std::max(usual, 208 * kib);  // one more message may enter a buffer that is not full
}

void add_descriptor(const ProcFolder& proc, const std::string& process, int number,
                    const fs::path& work_folder, Holdings& holdings) {
    struct stat file {};
    const std::string link = process + "fd/" + std::to_string(number);
    if (fstatat(proc.descriptor(), link.c_str(), &file, 0) != 0) return;
    if (S_ISFIFO(file.st_mode)) holdings.buffers[file.st_ino] = pipe_bytes();
    if (S_ISSOCK(file.st_mode)) holdings.buffers[file.st_ino] = socket_bytes();
    if (S_ISREG(file.st_mode) && file.st_nlink == 0 &&
        proc.target_of(link).starts_with(work_folder.native())) {
        holdings.open_deleted_files[file.st_ino] = file.st_blocks * 512;
    }
    proc.for_each_line(process + "fdinfo/" + std::to_string(number), [&](std::string_view line) {
        if (line.starts_with("tfd:") || line.starts_with("lock:")) {
            holdings.kernel_bytes += kernel_record_bytes;
        }
        holdings.is_hiding |= number_after("scm_fds:", line) > 0;
    });
}

void add_mapping(std::string_view line, const fs::path& work_folder, Holdings& holdings) {
    holdings.kernel_bytes += kernel_record_bytes;
    if (!line.ends_with(" (deleted)\n") && line.find("[anon_shmem:") == std::string_view::npos)
        return;

    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t offset = 0;
    ino_t inode = 0;
    int name_at = 0;
    sscanf(line.data(), "%zx-%zx %*s %zx %*s %lu %n", &start, &end, &offset, &inode, &name_at);
    const std::string_view name = line.substr(name_at);
    if (name.starts_with("/dev/zero ") || name.starts_with("[anon_shmem:")) {
        std::size_t& bytes = holdings.shared_memory[inode];
        bytes = std::max(bytes, offset + end - start);
    } else if (name.starts_with(work_folder.native())) {
        holdings.mapped_deleted_files.insert(inode);
    }
}

}  // namespace

Holdings find_holdings(const ProcFolder& proc, const Sample& sample, const fs::path& work_folder) {
    Holdings holdings;
    for (const LiveProcess& process : sample.live) {
        for (const int number : proc.list(process.folder + "fd")) {
            add_descriptor(proc, process.folder, number, work_folder, holdings);
        }
        const auto add = [&](std::string_view line) { add_mapping(line, work_folder, holdings); };
        if (!proc.for_each_line(process.folder + "maps", add)) holdings.is_hiding = true;
    }
    return holdings;
}

std::size_t total_bytes(const Holdings::BytesByInode& things) {
    std::size_t total = 0;
    for (const auto& [inode, bytes] : things) total += bytes;
    return total;
}

}  // namespace judge::supervisor
