// The only user of Boost.Process. Version 1 is header-only in every Boost from 1.74 on. It starts
// the supervisor and no more: it cannot tell signal 9 from exit 9, and its timed waits hang when
// several threads use them.
#include "sandbox/supervisor_process.hpp"

#include <sys/socket.h>

// Boost 1.74 relies on these two coming first.
#include <algorithm>
#include <utility>

#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// Gives the supervisor its socket and nothing else of ours.
struct StartBare : process::extend::handler {
    explicit StartBare(int socket) : socket_(socket) {}

    template <typename Executor>
    void on_exec_setup(Executor& executor) const {
        static std::array<char*, 1> no_environment{};
        executor.env = no_environment.data();
        dup2(socket_, STDIN_FILENO);
        // Other threads' pipes, and whatever our own parent left open.
        if (close_range(3, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
        for (int number = 3; number < sysconf(_SC_OPEN_MAX); ++number) {
            fcntl(number, F_SETFD, FD_CLOEXEC);
        }
    }

private:
    int socket_;
};

}  // namespace

struct SupervisorProcess::Handle {
    process::child child;
};

SupervisorProcess::SupervisorProcess() : handle_(std::make_unique<Handle>()) {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()),
            "cannot make a socket pair");
    channel_.emplace(Descriptor(ends[0]));
    const Descriptor theirs(ends[1]);
    const std::string program = install_prefix() / "libexec/judge/supervisor";
    std::error_code error;
    handle_->child = process::child(process::exe = program, StartBare(theirs.get()), error);
    if (error == std::errc::resource_unavailable_try_again ||
        error == std::errc::not_enough_memory) {
        throw std::system_error(error, "cannot start a process");
    }
    if (error) {
        throw MachineError("cannot start {}: {}; build or install the judge again", program,
                           error.message());
    }
}

SupervisorProcess::~SupervisorProcess() {
    channel_->close();
    std::error_code ignored;
    handle_->child.wait(ignored);
}

}  // namespace judge
