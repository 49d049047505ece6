#include "sandbox/fork_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <sstream>

#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// Beside a larger input, the start of an interpreter is nothing.
constexpr std::size_t largest_forked_input_mib = 16;

/// The server of a command, less its script. Two commands may share one if this is the same.
Command server_for(Command command, const Strings& launch) {
    constexpr double a_year_s = 3e7;
    constexpr std::size_t own_mib = 64;
    Limits& limits = command.limits;
    const std::size_t streams_mib = largest_forked_input_mib + 2 * limits.output_mib + 1;
    limits.cpu_s = limits.wall_s = a_year_s;
    limits.memory_mib += own_mib + streams_mib;
    limits.folder_mib += streams_mib;
    command.argv = launch;
    command.processes = Processes::many;
    return command;
}

/// A timer cannot tell sleep from the wait for a core, so it leaves room for a busy machine.
double seconds_on_the_clock(const Limits& limits) {
    return 4 * limits.wall_s + 1;
}

std::string fork_request(const Command& command, std::string_view input) {
    const Limits& limits = command.limits;
    const std::string arguments =
        join({command.argv.begin() + 1, command.argv.end()}, std::string(1, '\0'));
    return fmt::format("{} {} {} {} {}\n{}{}", limits.cpu_s, seconds_on_the_clock(limits),
                       limits.output_mib * mib, arguments.size(), input.size(), arguments, input);
}

/// Nothing until the reply is whole.
std::optional<Run> read_fork_reply(std::string_view reply) {
    const std::size_t line_end = reply.find('\n');
    if (line_end == std::string_view::npos) return std::nullopt;
    Run run;
    int status = 0;
    std::size_t output_bytes = 0;
    std::size_t error_bytes = 0;
    std::istringstream(std::string(reply.substr(0, line_end))) >> status >> run.cpu_ms >>
        run.memory_kib >> output_bytes >> error_bytes;
    reply.remove_prefix(line_end + 1);
    if (reply.size() < output_bytes || reply.size() - output_bytes < error_bytes)
        return std::nullopt;

    if (WIFSIGNALED(status)) run.signal = WTERMSIG(status);
    if (WIFEXITED(status)) run.exit_code = WEXITSTATUS(status);
    run.output = reply.substr(0, output_bytes);
    Clipping errors = Clipping::start_and_end();
    errors.add(reply.substr(output_bytes));
    run.errors = errors.finish();
    return run;
}

Breach breach_of_fork(const Run& run, const Limits& limits) {
    if (run.output.size() + (limits.errors_are_output ? run.errors.size() : 0) >
        limits.output_mib * mib)
        return Breach::output;
    if (run.memory_kib > limits.memory_mib * kib) return Breach::memory;
    const bool is_late =
        run.signal == SIGPROF || run.signal == SIGALRM || run.cpu_ms > limits.cpu_s * 1e3;
    return is_late ? Breach::time : Breach::none;
}

}  // namespace

class ForkServer {
public:
    ForkServer(const SandboxSettings& settings, Command command, const fs::path& file)
        : sandbox_(settings), command_(command) {
        checked(fcntl(requests_.sink.get(), F_SETFL, O_NONBLOCK), "cannot set up a pipe");
        command.argv.push_back(read_file(file, max_source_bytes));
        // The interpreter notes the kinds of its standard streams as it starts, so they are as
        // usual.
        sandbox_.start(command, {sealed_input("").get(), replies_.sink.get(), errors_.sink(),
                                 requests_.source.get()});
    }

    bool is_like(const Command& other) const {
        const auto traits = [](const Command& one) {
            return std::tie(one.argv, one.environment, one.readable, one.limits.memory_mib,
                            one.limits.folder_mib);
        };
        return traits(command_) == traits(other);
    }

    bool is_ready() const { return is_ready_; }
    void dismiss() { sandbox_.dismiss(); }

    std::optional<Run> run(const Command& command, std::string_view input,
                           const std::stop_token& stop) {
        const auto started = std::chrono::steady_clock::now();
        is_ready_ = false;
        // A program can take the server's timers for its own.
        auto run = exchange(fork_request(command, input),
                            after(2 * seconds_on_the_clock(command.limits)), stop);
        if (!run) return std::nullopt;
        const auto elapsed = std::chrono::steady_clock::now() - started;
        run->wall_ms = std::chrono::duration<double, std::milli>(elapsed).count();
        if (run->breach == Breach::none) run->breach = breach_of_fork(*run, command.limits);
        // It filled its stderr or a file, which an ordinary run may do.
        if (run->breach == Breach::none && run->signal == SIGXFSZ) return std::nullopt;
        return run;
    }

private:
    std::optional<Run> exchange(std::string_view request, const Condition& is_overdue,
                                const std::stop_token& stop) {
        std::string reply;
        for (;;) {
            std::array<pollfd, 3> events{{{request.empty() ? -1 : requests_.sink.get(), POLLOUT, 0},
                                          {replies_.source.get(), POLLIN, 0},
                                          {sandbox_.replies(), POLLIN, 0}}};
            // A stop costs the server, so a run that is about to end is left to do so.
            if (poll(events.data(), events.size(), stop_check_interval_ms) == 0) {
                throw_if_stopped(stop);
                if (is_overdue()) return std::nullopt;
            }
            if (events[2].revents) return last_run();
            if (events[0].revents) request.remove_prefix(send_some(request));
            if (!events[1].revents) continue;
            receive_some(reply);
            if (auto run = read_fork_reply(reply)) {
                is_ready_ = true;
                return run;
            }
        }
    }

    std::size_t send_some(std::string_view bytes) const {
        return std::max<ssize_t>(0, write(requests_.sink.get(), bytes.data(), bytes.size()));
    }

    void receive_some(std::string& bytes) const {
        std::array<char, 64 * kib> buffer;
        const ssize_t count = read(replies_.source.get(), buffer.data(), buffer.size());
        if (count > 0) bytes.append(buffer.data(), count);
    }

    /// The server has ended. If that was for its memory, the program is to blame.
    std::optional<Run> last_run() {
        const RunStatus status = sandbox_.receive().header.status;
        if (status.breach != Breach::memory) return std::nullopt;
        return Run{{.breach = status.breach, .memory_kib = status.memory_kib}, "", ""};
    }

    Pipe requests_;
    Pipe replies_;
    Capture errors_;
    Sandbox sandbox_;
    Command command_;
    bool is_ready_ = true;  ///< it is alive, and owes no reply
};

ForkServers::ForkServers(const SandboxSettings& settings) : settings_(settings) {}
ForkServers::~ForkServers() = default;

std::optional<Run> ForkServers::run(const Strings& launch, const fs::path& file,
                                    const Command& command, std::string_view input,
                                    const std::stop_token& stop) {
    constexpr std::size_t most_servers = 4;
    if (input.size() > largest_forked_input_mib * mib) return std::nullopt;
    throw_if_stopped(stop);

    const Command wanted = server_for(command, launch);
    const auto kept =
        std::ranges::find_if(servers_, [&](const auto& server) { return server->is_like(wanted); });
    std::unique_ptr<ForkServer> server;
    if (kept != servers_.end()) {
        server = std::move(*kept);
        servers_.erase(kept);
    } else {
        if (servers_.size() == most_servers) servers_.erase(servers_.begin());
        server = std::make_unique<ForkServer>(settings_, wanted, file);
    }
    auto run = server->run(command, input, stop);
    if (server->is_ready()) servers_.push_back(std::move(server));
    return run;
}

void ForkServers::dismiss() {
    for (const auto& server : servers_) server->dismiss();
}

}  // namespace judge
