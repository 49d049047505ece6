#include "cli/watcher.hpp"

#include <thread>

namespace judge::cli {
namespace {

constexpr std::chrono::milliseconds interval(40);

}  // namespace

bool Watcher::has_changed() {
    using Clock = std::chrono::steady_clock;
    if (const auto start = Clock::now(); !has_changed_ && start >= next_look_) {
        has_changed_ = record_.has_changed();
        // However many files there are, looking takes a tenth of the time at most.
        next_look_ = start + std::max<Clock::duration>(interval, 10 * (Clock::now() - start));
    }
    return has_changed_;
}

void Watcher::wait_for_change(const Condition& stop) {
    while (!stop() && !has_changed()) std::this_thread::sleep_for(interval);
    // A save may take several steps, so the files must stand still for a moment.
    for (std::string before, now; !stop() && before != (now = record_.changes()); before = now)
        std::this_thread::sleep_for(interval);
}

}  // namespace judge::cli
