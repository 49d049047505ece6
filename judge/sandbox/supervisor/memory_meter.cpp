#include "sandbox/supervisor/memory_meter.hpp"

#include <linux/kcmp.h>
#include <sys/syscall.h>

namespace judge::supervisor {
namespace {

/// The memory of one or more processes, in KiB.
struct Pages {
    std::size_t own = 0;  ///< heap, stack and page tables, resident or swapped out
    std::size_t shared = 0;
    std::size_t of_files = 0;

    std::size_t total() const { return own + shared + of_files; }
};

enum class Share { whole, proportional };

Pages pages_of(const ProcFolder& proc, const LiveProcess& process, Share share) {
    const std::string status = proc.read(process.folder + "status");
    const auto stated = [&](std::string_view label) { return number_after(label, status); };
    Pages pages{stated("RssAnon:") + stated("VmSwap:"), stated("RssShmem:"), stated("RssFile:")};
    if (share == Share::proportional) {
        const std::string parts = proc.read(process.folder + "smaps_rollup");
        pages.own = number_after("Pss_Anon:", parts) + number_after("SwapPss:", parts);
        pages.shared = number_after("Pss_Shmem:", parts);
    }
    pages.own += stated("VmPTE:") + stated("HugetlbPages:");
    return pages;
}

/// As between vfork and exec.
bool lives_in_its_parent(const LiveProcess& process) {
    return syscall(SYS_kcmp, process.id, process.parent, KCMP_VM, 0, 0) == 0;
}

Pages pages_of_all(const ProcFolder& proc, const Sample& sample) {
    const Share share = sample.live.size() == 1 ? Share::whole : Share::proportional;
    Pages all;
    for (const LiveProcess& process : sample.live) {
        if (share == Share::proportional && lives_in_its_parent(process)) continue;
        const Pages pages = pages_of(proc, process, share);
        all.own += pages.own;
        all.shared += pages.shared;
        // A share of a library's pages would depend on what else runs on the machine.
        all.of_files = std::max(all.of_files, pages.of_files);
    }
    return all;
}

/// Each page of shared memory takes a fault to make, and so does each small private page.
std::size_t most_shared_kib_touched(const ProcFolder& proc, const Sample& sample) {
    const std::string parts = proc.read(sample.live.front().folder + "smaps_rollup");
    if (parts.empty()) return 0;  // it has just ended
    const std::size_t faulted = sample.page_faults * sysconf(_SC_PAGESIZE) / kib;
    const std::size_t small =
        number_after("Anonymous:", parts) - number_after("AnonHugePages:", parts);
    return faulted - std::min(faulted, small);
}

}  // namespace

std::size_t largest_process_kib(const ProcFolder& proc, const Sample& sample) {
    std::size_t largest = 0;
    for (const LiveProcess& process : sample.live) {
        largest = std::max(largest, pages_of(proc, process, Share::whole).total());
    }
    return largest;
}

std::size_t whole_run_kib(const ProcFolder& proc, const Sample& sample, Processes processes,
                          const Holdings& holdings, const SharedMappings& mappings) {
    Pages pages = pages_of_all(proc, sample);
    if (!holdings.shared_memory.empty()) {
        std::size_t kept = std::max(total_bytes(holdings.shared_memory),
                                    mappings.most_bytes_in(holdings.shared_memory.size())) /
                           kib;
        // With several processes, the one that touched it may have gone without a trace.
        if (processes == Processes::one)
            kept = std::min(kept, most_shared_kib_touched(proc, sample));
        pages.shared = std::max(pages.shared, kept);
    }
    return pages.total() + (total_bytes(holdings.buffers) + holdings.kernel_bytes) / kib;
}

}  // namespace judge::supervisor
