#include "sandbox/supervisor/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <ctime>
#include <random>

#include "sandbox/supervisor/memory_meter.hpp"
#include "sandbox/supervisor/reported_calls.hpp"
#include "sandbox/supervisor/time_meter.hpp"
#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

using Kind = Message::Kind;

constexpr double folder_check_interval_ms = 50;

/// A full count of memory waits this many times its own cost for the next, but no longer than this.
constexpr double count_spacing = 60;
constexpr double longest_count_interval_ms = 100;

/// For how much of its own time a run may keep things where we cannot count them.
constexpr double longest_hiding_ms = 100;

/// About 5 ms, and twice that once it is a small part of the run. It is uneven, so that no program
/// can keep in step with the samples.
int next_sample_interval_ms(double elapsed_ms) {
    static std::minstd_rand random(Clock::now().time_since_epoch().count());
    return std::uniform_int_distribution(3, 7)(random) * (elapsed_ms < 100 ? 1 : 2);
}

double milliseconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

double own_cpu_ms() {
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

bool is_full(const Descriptor& pipe) {
    pollfd room{pipe.get(), POLLOUT, 0};
    return poll(&room, 1, 0) == 0;
}

class Watch {
public:
    Watch(const Child& child, const Message& request, const Confinement& confinement)
        : child_(child),
          limits_(request.header.limits),
          processes_(request.header.processes),
          pipes_to_judge_(request.descriptors),
          confinement_(confinement),
          proc_(confinement.proc()) {}

    RunStatus follow(const Channel& judge) {
        std::array<pollfd, 3> events{{{child_.handle.get(), POLLIN, 0},
                                      {judge.descriptor(), POLLIN, 0},
                                      {confinement_.listener(), POLLIN, 0}}};
        double next_sample_ms = next_sample_interval_ms(0);
        while (status_.breach == Breach::none) {
            const double wait_ms = std::max(0.0, std::ceil(next_sample_ms - elapsed_ms()));
            poll(events.data(), events.size(), static_cast<int>(wait_ms));
            status_.wall_ms = elapsed_ms();
            if (events[0].revents) break;
            if (events[2].revents)
                answer_call(confinement_.listener(), mappings_, confinement_.folder().path());
            if (events[1].revents) obey(judge);
            if (status_.wall_ms < next_sample_ms || status_.breach != Breach::none) continue;

            measure();
            next_sample_ms = elapsed_ms() + next_sample_interval_ms(status_.wall_ms);
            if (tell_when_idle_ && quiet_samples_ >= 2) {
                tell_when_idle_ = false;
                judge.send({{Kind::idle}});
            }
        }
        end_everything();
        status_.wrote_to_disk = confinement_.folder().is_used_on_disk();
        if (status_.breach == Breach::none) status_.breach = breach_of_totals();
        return status_;
    }

private:
    /// A judge that has gone cancels the run too.
    void obey(const Channel& judge) {
        const auto message = judge.receive();
        const Kind kind = message ? message->header.kind : Kind::cancel;
        if (kind == Kind::tell_when_idle) {
            tell_when_idle_ = true;
            quiet_samples_ = 0;
        } else if (kind == Kind::excuse) {
            status_.excused_ms = message->header.status.excused_ms;
        } else if (kind == Kind::tell_usage) {
            const auto as_program = confinement_.privileges().look_as_program();
            judge.send({{.kind = Kind::usage,
                         .status = status_,
                         .bytes_read = bytes_read(proc_, sample_)}});
        } else {
            status_.breach = Breach::cancelled;
        }
    }

    double elapsed_ms() const {
        return std::chrono::duration<double, std::milli>(Clock::now() - child_.started).count();
    }

    void measure() {
        if (processes_ == Processes::many) reap_orphans();
        {
            const auto as_program = confinement_.privileges().look_as_program();
            measure_time();
            // On a busy machine, most samples find that it has not run.
            if (status_.cpu_ms != cpu_ms_at_count_ || holdings_.is_hiding) measure_memory();
        }
        status_.breach = breach_while_alive();
    }

    void measure_time() {
        const bool waits_for_judge = std::ranges::any_of(pipes_to_judge_, is_full);
        sample_ = take_sample(proc_, child_.pid, processes_);
        if (waits_for_judge) sample_.activity = Activity::runnable;
        time_.add(sample_, status_.wall_ms);
        status_.cpu_ms = time_.cpu_ms();
        status_.asleep_ms = time_.asleep_ms();
        const bool is_quiet = sample_.activity == Activity::asleep && !sample_.is_napping;
        quiet_samples_ = is_quiet ? quiet_samples_ + 1 : 0;
    }

    void measure_memory() {
        status_.memory_kib = std::max(status_.memory_kib, largest_process_kib(proc_, sample_));
        if (status_.wall_ms >= next_count_ms_ && sample_.threads <= max_threads) count_memory();
    }

    void count_memory() {
        cpu_ms_at_count_ = status_.cpu_ms;
        const double started_ms = own_cpu_ms();
        const bool was_hiding = holdings_.is_hiding;
        const auto count = [&] {
            holdings_ = find_holdings(proc_, sample_, confinement_.folder().path());
            return whole_run_kib(proc_, sample_, processes_, holdings_, mappings_);
        };
        // A count takes time, and meanwhile a page can pass from one process to another and be
        // met twice. So a new peak must show in two counts.
        if (const std::size_t first = count(); first > status_.memory_kib) {
            status_.memory_kib = std::max(status_.memory_kib, std::min(first, count()));
        }
        const bool is_hiding = holdings_.is_hiding && confinement_.level() != Isolation::none;
        if (!is_hiding || !was_hiding) hiding_since_ms_ = status_.own_ms();
        hidden_ms_ = status_.own_ms() - hiding_since_ms_;
        next_count_ms_ = elapsed_ms() + std::min(count_spacing * (own_cpu_ms() - started_ms),
                                                 longest_count_interval_ms);
    }

    Breach breach_of_totals() const {
        if (status_.memory_kib > limits_.memory_mib * kib) return Breach::memory;
        const bool is_late =
            status_.cpu_ms > limits_.cpu_s * 1e3 || status_.own_ms() > limits_.wall_s * 1e3;
        return is_late ? Breach::time : Breach::none;
    }

    Breach breach_while_alive() {
        if (const Breach breach = breach_of_totals(); breach != Breach::none) return breach;
        if (sample_.threads > max_threads) return Breach::threads;
        if (hidden_ms_ > longest_hiding_ms) return Breach::hidden_memory;
        if (status_.wall_ms < next_folder_check_ms_) return Breach::none;
        next_folder_check_ms_ = status_.wall_ms + folder_check_interval_ms;
        return confinement_.folder().is_overfull(holdings_) ? Breach::folder : Breach::none;
    }

    /// Left alone, those that have ended would count as threads.
    void reap_orphans() {
        for (const pid_t orphan : own_children(proc_)) {
            if (orphan != child_.pid) reap(orphan, WNOHANG, nullptr);
        }
    }

    void end_everything() {
        kill(-child_.pid, SIGKILL);  // before reaping, so the group's number is still ours
        int wait_status = 0;
        reap(child_.pid, 0, &wait_status);
        if (WIFSIGNALED(wait_status)) status_.signal = WTERMSIG(wait_status);
        if (WIFEXITED(wait_status)) status_.exit_code = WEXITSTATUS(wait_status);
        for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG, nullptr)) >= 0;) {
            if (reaped != 0) continue;
            confinement_.kill_strays();
            poll(nullptr, 0, 1);
        }
        status_.cpu_ms = time_.cpu_ms();
    }

    pid_t reap(pid_t process, int options, int* wait_status) {
        rusage usage{};
        const pid_t reaped = wait4(process, wait_status, options | __WALL, &usage);
        if (reaped <= 0) return reaped;
        time_.add_reaped(reaped, milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
        status_.memory_kib = std::max<std::size_t>(status_.memory_kib, usage.ru_maxrss);
        return reaped;
    }

    const Child& child_;
    Limits limits_;
    Processes processes_;
    const std::vector<Descriptor>& pipes_to_judge_;
    const Confinement& confinement_;
    const ProcFolder& proc_;

    RunStatus status_;
    Sample sample_;
    TimeMeter time_;
    SharedMappings mappings_;
    Holdings holdings_;
    double cpu_ms_at_count_ = 0;
    double next_count_ms_ = 0;
    double next_folder_check_ms_ = folder_check_interval_ms;
    double hiding_since_ms_ = 0;
    double hidden_ms_ = 0;
    bool tell_when_idle_ = false;
    int quiet_samples_ = 0;
};

}  // namespace

RunStatus watch(const Child& child, const Message& request, const Confinement& confinement,
                const Channel& judge) {
    return Watch(child, request, confinement).follow(judge);
}

}  // namespace judge::supervisor
