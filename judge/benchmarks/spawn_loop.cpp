// The yardstick: `spawn_loop COMMAND...` runs the command with a bare posix_spawn once for each
// file named on its standard input, with that file as input and the output thrown away. It prints
// each run's wall and CPU time in milliseconds, and its peak memory in KiB.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <iostream>
#include <sstream>
#include <string>

namespace {

double milliseconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: spawn_loop COMMAND... < LIST_OF_INPUT_FILES\n";
        return 2;
    }
    std::ostringstream times;
    for (std::string input; std::getline(std::cin, input);) {
        posix_spawn_file_actions_t streams;
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        const auto start = std::chrono::steady_clock::now();
        if (posix_spawn(&child, argv[1], &streams, nullptr, argv + 1, environ) != 0 ||
            wait4(child, &status, 0, &usage) != child || status != 0) {
            std::cerr << argv[1] << " failed on " << input << '\n';
            return 1;
        }
        const std::chrono::duration<double, std::milli> wall =
            std::chrono::steady_clock::now() - start;
        times << wall.count() << ' ' << milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)
              << ' ' << usage.ru_maxrss << '\n';
        posix_spawn_file_actions_destroy(&streams);
    }
    std::cout << times.str();
}
