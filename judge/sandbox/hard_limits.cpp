#include "sandbox/hard_limits.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>

#include <csignal>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// Java, Node and Go reserve tens of GiB of addresses that they never touch.
constexpr rlim_t reserved_by_runtimes = 64 * 1024 * mib;

rlim_t hard_limit(decltype(RLIMIT_STACK) resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_max;
}

/// A limit that is too low, and how a program ends that meets it.
struct LowLimit {
    std::string words;
    std::vector<int> signals;  ///< none listed: it may end in any way
    Strings complaints;
};

/// The limit on threads covers all of the user's. Counting them is slow, so the machine's count
/// stands in wherever the limit is above that.
rlim_t threads_of_user() {
    struct sysinfo machine {};
    sysinfo(&machine);
    if (hard_limit(RLIMIT_NPROC) >= rlim_t{machine.procs} + max_threads) return machine.procs;
    rlim_t threads = 0;
    for (const fs::path& process : list_folder("/proc")) {
        struct stat tasks {};
        const bool is_process = std::isdigit(process.filename().native().front()) != 0;
        if (is_process && stat((process / "task").c_str(), &tasks) == 0 &&
            tasks.st_uid == getuid()) {
            threads += tasks.st_nlink - 2;
        }
    }
    return threads;
}

std::vector<LowLimit> low_limits(const Limits& limits) {
    std::vector<LowLimit> low;
    const auto add = [&](rlim_t value, std::string_view what, char flag, std::vector<int> signals,
                         Strings complaints) {
        low.push_back({fmt::format("{} {} (ulimit -H{})", with_commas(value), what, flag),
                       std::move(signals), std::move(complaints)});
    };
    const rlim_t memory = limits.memory_mib * mib;
    if (const rlim_t stack = hard_limit(RLIMIT_STACK); stack < memory) {
        add(stack / kib, "KiB of stack", 's', {SIGSEGV, SIGBUS},
            {"stack overflow", "stackoverflow", "too deep", "segmentation"});
    }
    for (const auto& [resource, flag] : {std::pair{RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}}) {
        const rlim_t space = hard_limit(resource);
        if (space >= memory + reserved_by_runtimes) continue;
        add(space / kib, "KiB of virtual memory", flag,
            space < memory ? std::vector<int>() : std::vector{SIGSEGV},
            {"bad_alloc", "memoryerror", "out of memory", "memory exhausted", "insufficient memory",
             "memory allocation", "cannot allocate", "not allocate", "to allocate", "not reserve",
             "to reserve", "failed to map", "temporarily unavailable"});
    }
    if (const rlim_t threads = hard_limit(RLIMIT_NPROC);
        threads < threads_of_user() + max_threads) {
        add(threads, "threads and processes", 'u', {},
            {"temporarily unavailable", "new os thread", "native thread", "new thread"});
    }
    if (const rlim_t files = hard_limit(RLIMIT_NOFILE); files < max_open_files) {
        add(files, "open files", 'n', {}, {"too many open files"});
    }
    if (const rlim_t seconds = hard_limit(RLIMIT_CPU);
        static_cast<double>(seconds) <= limits.cpu_s) {
        add(seconds, "s of CPU time", 't', {SIGKILL, SIGXCPU}, {"killed"});
    }
    if (const rlim_t size = hard_limit(RLIMIT_FSIZE); size < limits.folder_mib * mib) {
        add(size / kib, "KiB in a file", 'f', {SIGXFSZ}, {"file too large", "file size limit"});
    }
    return low;
}

bool could_cause(const LowLimit& limit, const Run& run, ExitCode exit_code) {
    // A shell that cannot fork sleeps and tries again, and so runs out of time.
    if (run.breach != Breach::none)
        return run.breach == Breach::time && run.mentions(limit.complaints);
    if (run.mentions(limit.complaints) || contains(limit.signals, run.signal)) return true;
    const bool failed =
        run.signal != 0 || (run.exit_code != 0 && exit_code == ExitCode::is_failure);
    return failed && limit.signals.empty();
}

std::string in_words(const std::vector<LowLimit>& limits) {
    if (limits.empty()) return "";
    return "this machine allows only " +
           join(converted(limits, [](const LowLimit& limit) { return limit.words; }), " and ");
}

}  // namespace

std::string low_hard_limits(const Limits& limits) {
    return in_words(low_limits(limits));
}

std::string with_low_hard_limits(std::string message) {
    const std::string low = low_hard_limits({.memory_mib = 1});  // it needs little stack
    if (low.empty() || message.find("(ulimit -H") != std::string::npos) return message;
    message.insert(first_line(message).size(), "; " + low);
    return message;
}

std::string hard_limits_behind(const Run& run, const Limits& limits, ExitCode exit_code) {
    std::vector<LowLimit> causes = low_limits(limits);
    std::erase_if(causes,
                  [&](const LowLimit& limit) { return !could_cause(limit, run, exit_code); });
    return in_words(causes);
}

}  // namespace judge
