#include "sandbox/supervisor/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

using Kind = Message::Kind;

constexpr int sample_interval_ms = 5;
constexpr int samples_between_folder_checks = 10;

/// How far past the wall limit a run may be while it seems to be queued for a core.
constexpr double benefit_of_doubt_ms = 1000;

double milliseconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

struct Growth {
    double total = 0;
    double largest = 0;
};

/// How much a set of counters grew, where each may have vanished or started again.
Growth growth(const std::map<pid_t, double>& before, const std::map<pid_t, double>& now) {
    Growth grown;
    for (const auto& [id, value] : now) {
        const auto earlier = before.find(id);
        const double step = std::max(0.0, value - (earlier == before.end() ? 0 : earlier->second));
        grown = {grown.total + step, std::max(grown.largest, step)};
    }
    return grown;
}

class Watch {
public:
    Watch(const Child& child, const Message::Header& request, const Confinement& confinement)
        : child_(child),
          limits_(request.limits),
          processes_(request.processes),
          confinement_(confinement) {}

    RunStatus follow(const Channel& judge) {
        std::array<pollfd, 2> events{
            {{child_.handle.get(), POLLIN, 0}, {judge.descriptor(), POLLIN, 0}}};
        while (status_.breach == Breach::none) {
            poll(events.data(), events.size(), sample_interval_ms);
            status_.wall_ms = elapsed_ms();
            if (events[0].revents) {
                if (status_.wall_ms > sample_interval_ms / 2.0) take_sample();
                break;
            }
            if (events[1].revents) {
                obey(judge);
                continue;
            }
            take_sample();
            status_.breach = breach_while_alive();
            if (tell_when_idle_ && quiet_samples_ >= 2) {
                tell_when_idle_ = false;
                judge.send({{Kind::idle}});
            }
        }
        end_everything();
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
            excused_ms_ = message->header.excused_ms;
        } else if (kind == Kind::tell_usage) {
            judge.send({{.kind = Kind::usage,
                         .status = status_,
                         .bytes_read = confinement_.meter().bytes_read(last_)}});
        } else {
            status_.breach = Breach::cancelled;
        }
    }

    double elapsed_ms() const {
        return std::chrono::duration<double, std::milli>(Clock::now() - child_.started).count();
    }

    void take_sample() {
        Sample sample = confinement_.meter().take(child_.pid, processes_);
        const double ran_ms = growth(last_.cpu_ms, sample.cpu_ms).total;
        status_.cpu_ms += ran_ms;
        // Threads queue side by side, so their waits are not added up.
        status_.queued_ms = std::min(
            status_.queued_ms + growth(last_.queued_ms, sample.queued_ms).largest, status_.wall_ms);
        status_.memory_kib = std::max(status_.memory_kib, sample.resident_kib);
        starved_ = sample.runnable && ran_ms == 0;
        quiet_samples_ = sample.runnable || sample.napping ? 0 : quiet_samples_ + 1;
        last_ = std::move(sample);
        ++samples_;
    }

    Breach breach_of_totals() const {
        if (status_.memory_kib > limits_.memory_mib * kib) return Breach::memory;
        return status_.cpu_ms > limits_.cpu_s * 1e3 ? Breach::time : Breach::none;
    }

    /// Wall time is judged only here: after an exit it would include our own delay in seeing it.
    Breach breach_while_alive() const {
        if (const Breach breach = breach_of_totals(); breach != Breach::none) return breach;
        if (std::ssize(last_.queued_ms) > max_threads) return Breach::threads;
        if (samples_ % samples_between_folder_checks == 0 && confinement_.folder().is_overfull()) {
            return Breach::folder;
        }
        // The kernel books a wait for a core only when that wait is over.
        const double allowed_ms =
            limits_.wall_s * 1e3 + excused_ms_ + (starved_ ? benefit_of_doubt_ms : 0);
        return status_.wall_ms - status_.queued_ms > allowed_ms ? Breach::time : Breach::none;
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
        status_.cpu_ms = std::max(status_.cpu_ms, reaped_cpu_ms_);
    }

    pid_t reap(pid_t process, int options, int* wait_status) {
        rusage usage{};
        const pid_t reaped = wait4(process, wait_status, options | __WALL, &usage);
        reaped_cpu_ms_ += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
        status_.memory_kib = std::max<std::size_t>(status_.memory_kib, usage.ru_maxrss);
        return reaped;
    }

    const Child& child_;
    Limits limits_;
    Processes processes_;
    const Confinement& confinement_;
    RunStatus status_;
    Sample last_;
    double reaped_cpu_ms_ = 0;
    double excused_ms_ = 0;
    bool tell_when_idle_ = false;
    bool starved_ = false;
    int samples_ = 0;
    int quiet_samples_ = 0;
};

}  // namespace

RunStatus watch(const Child& child, const Message::Header& request, const Confinement& confinement,
                const Channel& judge) {
    return Watch(child, request, confinement).follow(judge);
}

}  // namespace judge::supervisor
