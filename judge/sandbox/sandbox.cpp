#include "sandbox/sandbox.hpp"

#include <poll.h>

#include <cstring>

#include "sandbox/supervisor_process.hpp"
#include "support/bounds.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

using Kind = Message::Kind;

std::string describe_signal(int number) {
    const char* name = sigabbrev_np(number);
    if (!name) return fmt::format("was killed by signal {}", number);
    return fmt::format("was killed by SIG{} ({})", name, lower_case(sigdescr_np(number)));
}

}  // namespace

std::string describe(const RunStatus& status, const Limits& limits) {
    switch (status.breach) {
        case Breach::time:
            if (status.cpu_ms > limits.wall_s * 1e3 / 2 || status.cpu_ms > limits.cpu_s * 1e3) {
                return fmt::format("passed the time limit of {:g} s", limits.cpu_s);
            }
            return fmt::format("passed the time limit of {:g} s, mostly asleep or blocked",
                               limits.cpu_s);
        case Breach::memory:
            return fmt::format("passed the memory limit of {} MiB", limits.memory_mib);
        case Breach::output:
            return fmt::format("passed the output limit of {} MiB", limits.output_mib);
        case Breach::folder:
            return fmt::format("wrote more than {} MiB of files", limits.folder_mib);
        case Breach::threads:
            return fmt::format("started more than {} threads or processes", max_threads);
        case Breach::cancelled:
            return "was cancelled";
        case Breach::none:
            break;
    }
    return status.signal != 0 ? describe_signal(status.signal)
                              : fmt::format("exited with code {}", status.exit_code);
}

Sandbox::Sandbox(SandboxSettings settings) : settings_(std::move(settings)) {
    connect();
}

Sandbox::~Sandbox() = default;

void Sandbox::connect() {
    supervisor_ = std::make_unique<SupervisorProcess>();
    running_ = false;
    Message set_up{{Kind::set_up, settings_.isolation}, settings_.temp_folder};
    set_up.paths = settings_.hidden;
    supervisor_->channel().send(set_up);
    const auto reply = supervisor_->channel().receive();
    if (!reply || reply->header.kind != Kind::ready) {
        supervisor_.reset();
        throw IsolationUnavailable(reply ? reply->text : "the supervisor died as it started");
    }
    folder_as_seen_ = reply->text;
}

/// A supervisor that failed, or was left in mid-run by an exception, is replaced.
Channel& Sandbox::channel() {
    if (!supervisor_ || running_) connect();
    return supervisor_->channel();
}

void Sandbox::dismiss() {
    if (supervisor_) supervisor_->channel().close();
}

int Sandbox::replies() const {
    return supervisor_->channel().descriptor();
}

void Sandbox::tell(const Message::Header& message) {
    supervisor_->channel().send({message});
}

Message Sandbox::receive() {
    auto reply = supervisor_->channel().receive();
    if (!reply || reply->header.kind == Kind::failed) {
        supervisor_.reset();
        throw JudgeError("the sandbox failed: {}", reply ? reply->text : "its supervisor died");
    }
    if (reply->header.kind == Kind::ended) running_ = false;
    return std::move(*reply);
}

fs::path Sandbox::make_folder(const Limits& limits) {
    Message request{{Kind::make_folder}};
    request.header.limits = limits;
    channel().send(request);
    folder_ = std::move(receive().descriptors.at(0));
    return folder_.path();
}

void Sandbox::start(const Command& command, const std::vector<int>& descriptors) {
    const Message::Header header{Kind::run, settings_.isolation, command.processes, command.limits};
    channel().send({header, "", command.argv, command.environment, command.readable}, descriptors);
    running_ = true;
}

Run Sandbox::run(const Command& command, std::string_view input, const std::stop_token& stop) {
    return run(command, sealed_input(input), stop);
}

Run Sandbox::run(const Command& command, const Descriptor& input, const std::stop_token& stop) {
    const std::size_t output_limit = command.limits.output_mib * mib;
    Capture output(Clipping::start(output_limit));
    Capture errors;
    if (command.answers_on_descriptor_3) {
        start(command, {input.get(), errors.sink(), errors.sink(), output.sink()});
    } else {
        start(command, {input.get(), output.sink(), errors.sink()});
    }

    // Most runs are over within a millisecond and fit in the pipes, so at first only the end is
    // awaited. We hold the pipes' other ends, so they wake us only with data.
    std::array<pollfd, 3> events{
        {{replies(), POLLIN, 0}, {output.source(), POLLIN, 0}, {errors.source(), POLLIN, 0}}};
    poll(events.data(), 1, 1);
    for (bool cancelled = false; !events[0].revents;) {
        poll(events.data(), events.size(), stop_check_interval_ms);
        if (events[1].revents) output.read_some();
        if (events[2].revents) errors.read_some();
        if (!cancelled && (output.size() > output_limit || stop.stop_requested())) {
            cancelled = true;
            tell({Kind::cancel});
        }
    }
    Run finished{receive().header.status, output.finish(), errors.finish()};
    throw_if_stopped(stop);
    if (output.size() > output_limit) finished.breach = Breach::output;
    return finished;
}

}  // namespace judge
