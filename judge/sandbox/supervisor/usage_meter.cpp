#include "sandbox/supervisor/usage_meter.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/syscall.h>

#include <charconv>
#include <ctime>
#include <memory>

#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

std::vector<pid_t> threads_in(int proc, const std::string& tasks) {
    std::vector<pid_t> threads;
    const int folder = openat(proc, tasks.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(fdopendir(folder), closedir);
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
        if (const pid_t thread = std::atoi(entry->d_name)) threads.push_back(thread);
    }
    return threads;
}

bool is_runnable(const std::string& stat) {
    // The state follows the thread's name, which may itself hold brackets.
    const std::size_t name_end = stat.rfind(") ");
    return name_end != std::string::npos &&
           (stat[name_end + 2] == 'R' || stat[name_end + 2] == 'D');
}

bool is_napping(const std::string& system_call) {
    const auto numbers = numbers_in(system_call);
    return !numbers.empty() && (numbers[0] == SYS_nanosleep || numbers[0] == SYS_clock_nanosleep);
}

double cpu_ms_of(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

}  // namespace

std::string read_small_file(int folder, const std::string& name) {
    const Descriptor file(openat(folder, name.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 4 * kib> buffer;
    const ssize_t size = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<unsigned long> numbers_in(std::string_view text) {
    std::vector<unsigned long> numbers;
    for (;;) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \n")));
        unsigned long number = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        if (error != std::errc()) return numbers;
        numbers.push_back(number);
        text.remove_prefix(end - text.begin());
    }
}

UsageMeter::UsageMeter(const fs::path& proc)
    : proc_(checked(open(proc.c_str(), O_PATH | O_CLOEXEC), "cannot open /proc")) {}

std::vector<pid_t> UsageMeter::own_children() const {
    const auto children = numbers_in(read_small_file(proc_.get(), "thread-self/children"));
    return {children.begin(), children.end()};
}

Sample UsageMeter::take(pid_t program, Processes processes) const {
    Sample sample;
    const bool may_fork = processes == Processes::many;
    std::vector<pid_t> waiting = may_fork ? own_children() : std::vector<pid_t>();
    waiting.push_back(program);
    while (!waiting.empty() && std::ssize(sample.queued_ms) <= max_threads) {
        const pid_t process = waiting.back();
        waiting.pop_back();
        if (!sample.cpu_ms.contains(process)) count(process, sample, may_fork ? &waiting : nullptr);
    }
    return sample;
}

std::size_t UsageMeter::bytes_read(const Sample& sample) const {
    std::size_t bytes = 0;
    for (const auto& [process, cpu_ms] : sample.cpu_ms) {
        // The file starts with "rchar: N".
        const std::string io = read_small_file(proc_.get(), std::to_string(process) + "/io");
        for (const auto count : numbers_in(io.substr(io.find(':') + 1))) bytes += count;
    }
    return bytes;
}

void UsageMeter::count(pid_t process, Sample& sample, std::vector<pid_t>* children) const {
    static const std::size_t page_kib = sysconf(_SC_PAGESIZE) / kib;
    const std::string tasks = std::to_string(process) + "/task/";
    std::size_t resident_pages = 0;
    for (const pid_t thread : threads_in(proc_.get(), tasks)) {
        const auto read = [&](const char* name) {
            return read_small_file(proc_.get(), tasks + std::to_string(thread) + "/" + name);
        };
        const auto second_number = [&](const char* name) {
            const auto numbers = numbers_in(read(name));
            return numbers.size() > 1 ? numbers[1] : 0;
        };
        // A main thread that has exited shows no memory, so any live thread is asked.
        if (resident_pages == 0) resident_pages = second_number("statm");
        sample.queued_ms[thread] = static_cast<double>(second_number("schedstat")) / 1e6;
        sample.runnable = sample.runnable || is_runnable(read("stat"));
        if (!children) continue;
        if (thread == process) sample.napping = sample.napping || is_napping(read("syscall"));
        for (const auto child : numbers_in(read("children"))) {
            children->push_back(static_cast<pid_t>(child));
        }
    }
    sample.resident_kib += resident_pages * page_kib;
    sample.cpu_ms[process] = cpu_ms_of(process);
}

}  // namespace judge::supervisor
