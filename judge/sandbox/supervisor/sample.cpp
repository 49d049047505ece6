#include "sandbox/supervisor/sample.hpp"

#include <sys/syscall.h>

#include <algorithm>
#include <ctime>
#include <optional>

namespace judge::supervisor {
namespace {

/// The fields that we use of a process's or a thread's `stat` file.
struct Stat {
    char state;
    pid_t parent;
    long page_faults;
    long reaped_page_faults;
    long reaped_ticks;
    long threads;

    bool has_ended() const { return state == 'Z' || state == 'X'; }
};

std::optional<Stat> read_stat(const ProcFolder& proc, const std::string& folder) {
    const std::string text = proc.read(folder + "stat");
    const std::size_t name_end = text.rfind(") ");  // the name may itself hold brackets
    if (name_end == std::string::npos) return std::nullopt;
    const std::vector<long> numbers = numbers_in(text.substr(name_end + 3));
    const auto field = [&](std::size_t number) { return numbers.at(number - 4); };  // as in proc(5)
    return Stat{.state = text[name_end + 2],
                .parent = static_cast<pid_t>(field(4)),
                .page_faults = field(10) + field(12),
                .reaped_page_faults = field(11) + field(13),
                .reaped_ticks = field(16) + field(17),
                .threads = field(20)};
}

Activity activity_of(const Stat& thread) {
    if (thread.state == 'R') return Activity::runnable;
    return thread.state == 'D' ? Activity::held_up : Activity::asleep;
}

bool is_timed_sleep(const std::string& system_call) {
    const auto numbers = numbers_in(system_call);
    return !numbers.empty() && (numbers[0] == SYS_nanosleep || numbers[0] == SYS_clock_nanosleep);
}

double cpu_ms_of(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

std::string folder_of(pid_t process, pid_t thread) {
    return std::to_string(process) + "/task/" + std::to_string(thread) + "/";
}

void add_children(const ProcFolder& proc, const std::string& thread, std::vector<pid_t>& found) {
    for (const long child : numbers_in(proc.read(thread + "children"))) {
        found.push_back(static_cast<pid_t>(child));
    }
}

void add_process(const ProcFolder& proc, pid_t id, const std::vector<pid_t>& threads,
                 Sample& sample) {
    static const double tick_ms = 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
    const double cpu_ms = cpu_ms_of(id);
    const auto process = read_stat(proc, std::to_string(id) + "/");
    if (!process) {
        sample.is_torn = true;
        return;
    }
    sample.cpu_ms[id] = cpu_ms;
    sample.threads += process->threads;
    sample.page_faults += process->page_faults;
    sample.reaped_page_faults += process->reaped_page_faults;
    sample.reaped_cpu_ms += static_cast<double>(process->reaped_ticks) * tick_ms;

    bool is_live = false;
    for (const pid_t thread : threads) {
        if (is_live && sample.activity == Activity::runnable) break;
        const auto stat = thread == id ? process : read_stat(proc, folder_of(id, thread));
        if (!stat || stat->has_ended()) continue;
        sample.activity = std::max(sample.activity, activity_of(*stat));
        if (!std::exchange(is_live, true)) {
            sample.live.push_back({id, process->parent, folder_of(id, thread)});
        }
    }
}

Sample look_once(const ProcFolder& proc, pid_t program, Processes processes) {
    Sample sample;
    const bool may_fork = processes == Processes::many;
    std::vector<pid_t> waiting = may_fork ? own_children(proc) : std::vector<pid_t>();
    waiting.push_back(program);
    while (!waiting.empty() && sample.threads <= max_threads) {
        const pid_t process = waiting.back();
        waiting.pop_back();
        if (sample.cpu_ms.contains(process)) continue;

        // Its children are listed before its totals are read, and read after them. So one that is
        // reaped meanwhile is never counted twice, and never lost without a trace.
        const std::vector<pid_t> threads = proc.list(std::to_string(process) + "/task");
        if (may_fork) {
            for (const pid_t thread : threads)
                add_children(proc, folder_of(process, thread), waiting);
            sample.is_napping |= is_timed_sleep(proc.read(folder_of(process, process) + "syscall"));
        }
        add_process(proc, process, threads, sample);
    }
    // A process that ends wakes whoever waits for it.
    if (sample.is_torn || sample.live.empty()) sample.activity = Activity::runnable;
    return sample;
}

bool has_run_since(const Sample& sample) {
    return std::ranges::any_of(sample.cpu_ms, [](const auto& process) {
        return cpu_ms_of(process.first) != process.second;
    });
}

}  // namespace

Sample take_sample(const ProcFolder& proc, pid_t program, Processes processes) {
    // Threads are looked at one by one, so work that passes between them can slip by unseen. It
    // hardly does that several times in a row.
    constexpr int most_looks = 4;
    for (int looks = 1;; ++looks) {
        Sample sample = look_once(proc, program, processes);
        const bool is_sure =
            sample.activity == Activity::runnable || sample.threads == 1 || !has_run_since(sample);
        if (is_sure || looks == most_looks) return sample;
    }
}

std::vector<pid_t> own_children(const ProcFolder& proc) {
    std::vector<pid_t> children;
    add_children(proc, "thread-self/", children);
    return children;
}

std::size_t bytes_read(const ProcFolder& proc, const Sample& sample) {
    std::size_t bytes = 0;
    for (const LiveProcess& process : sample.live) {
        bytes += number_after("rchar:", proc.read(std::to_string(process.id) + "/io"));
    }
    return bytes;
}

}  // namespace judge::supervisor
