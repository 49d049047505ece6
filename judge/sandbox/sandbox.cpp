#include "sandbox/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <cstring>

#include "sandbox/hard_limits.hpp"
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

std::string describe_lateness(const RunStatus& status, const Limits& limits) {
    std::string text = fmt::format("exceeded the time limit of {:g} s", limits.cpu_s);
    if (status.cpu_ms > limits.cpu_s * 1e3) return text;
    const double asleep_ms = status.own_ms() - status.cpu_ms;
    if (asleep_ms > status.cpu_ms) return text + ", mostly asleep or blocked";
    return fmt::format("{}, with {} asleep or blocked", text, duration_text(asleep_ms));
}

}  // namespace

bool Run::mentions(const Strings& words) const {
    const std::string text = lower_case(errors);
    return std::ranges::any_of(
        words, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

std::string describe(const RunStatus& status, const Limits& limits) {
    switch (status.breach) {
        case Breach::time:
            return describe_lateness(status, limits);
        case Breach::memory:
            return fmt::format("exceeded the memory limit of {} MiB", limits.memory_mib);
        case Breach::hidden_memory:
            return "kept memory where it cannot be counted, as in descriptors sent into a socket";
        case Breach::output:
            return fmt::format("exceeded the output limit of {} MiB{}", limits.output_mib,
                               limits.errors_are_output ? ", which counts standard error too" : "");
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

void Sandbox::connect() {
    supervisor_.emplace();
    running_ = false;
    Message set_up{{Kind::set_up, settings_.isolation}, settings_.temp_folder};
    set_up.header.jobs = settings_.jobs;
    set_up.paths = settings_.hidden;
    supervisor_->channel().send(set_up);
    const auto reply = supervisor_->channel().receive();
    if (!reply || reply->header.kind != Kind::ready) {
        supervisor_.reset();
        throw IsolationUnavailable(
            with_low_hard_limits(reply ? reply->text : "the supervisor died as it started"));
    }
    folder_as_seen_ = reply->text;
}

/// A supervisor that failed, or was left in mid-run by an exception, is replaced.
Channel& Sandbox::channel() {
    if (!supervisor_ || running_) connect();
    return supervisor_->channel();
}

bool Sandbox::replace_lost_folder() {
    if (isolation() == Isolation::full) return false;
    const fs::path witness = folder_as_seen_.parent_path() / witness_name;
    if (access(folder_as_seen_.c_str(), F_OK) == 0 && access(witness.c_str(), F_OK) == 0)
        return false;
    connect();
    return true;
}

void Sandbox::rule_out_full_disk(const Run& run, const Limits& limits) const {
    if (isolation() == Isolation::full) return;
    // A program may delete what it could not finish, so there may be some room again by now.
    const bool may_have_filled_it =
        run.wrote_to_disk || run.mentions({"no space left", "disk full", "quota exceeded"});
    const auto bytes = static_cast<off_t>(may_have_filled_it ? limits.folder_mib * mib : 64 * kib);
    // Trying is the one way to ask that also knows of quotas and of inodes.
    const Descriptor trial(open(folder_as_seen_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
    if (trial && fallocate(trial.get(), 0, 0, bytes) == 0) return;
    if (errno != ENOSPC && errno != EDQUOT) return;
    throw MachineError(Advice::cache_folder, "there is no room for a program's files in {}: {}",
                       settings_.temp_folder.native(), std::strerror(errno));
}

void Sandbox::dismiss() {
    if (supervisor_) supervisor_->channel().close();
}

int Sandbox::replies() {
    return supervisor_->channel().descriptor();
}

void Sandbox::tell(const Message::Header& message) {
    supervisor_->channel().send({message});
}

Message Sandbox::receive() {
    auto reply = supervisor_->channel().receive();
    if (!reply || reply->header.kind == Kind::failed) {
        supervisor_.reset();
        throw JudgeError("the sandbox failed: {}",
                         with_low_hard_limits(reply ? reply->text : "its supervisor died"));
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

fs::path Sandbox::last_folder() {
    channel().send({{Kind::open_folder}});
    Message reply = receive();
    folder_ = reply.descriptors.empty() ? Descriptor() : std::move(reply.descriptors.front());
    return folder_.path();
}

void Sandbox::start(const Command& command, const std::vector<int>& descriptors,
                    Listener listener) {
    Message::Header header{Kind::run, settings_.isolation, command.processes, command.limits};
    header.is_in_dialogue = listener == Listener::another_program;
    channel().send({header, "", command.argv, command.environment, command.readable}, descriptors);
    running_ = true;
}

Run Sandbox::run(const Command& command, std::string_view input, const std::stop_token& stop) {
    return run(command, sealed_input(input), stop);
}

Run Sandbox::run(const Command& command, const Descriptor& input, const std::stop_token& stop) {
    const std::size_t output_limit = command.limits.output_mib * mib;
    Capture output(command.on_output ? Clipping::start_and_end() : Clipping::start(output_limit),
                   command.on_output);
    Capture errors(Clipping::start_and_end(), command.on_errors);
    const auto wrote_too_much = [&] {
        return output.size() + (command.limits.errors_are_output ? errors.size() : 0) >
               output_limit;
    };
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
        if (!cancelled && (wrote_too_much() || stop.stop_requested())) {
            cancelled = true;
            tell({Kind::cancel});
        }
    }
    Run finished{receive().header.status, output.finish(), errors.finish()};
    throw_if_stopped(stop);
    if (wrote_too_much()) finished.breach = Breach::output;
    return finished;
}

}  // namespace judge
