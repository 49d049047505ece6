#include "support/stop.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "support/clock.hpp"

namespace judge {

StopWhen::StopWhen(Condition condition, const std::stop_token& parent) : stop_(parent) {
    if (condition()) {
        stop_.request();
        return;
    }
    observer_ = std::jthread([this, holds = std::move(condition)](const std::stop_token& leaving) {
        constexpr std::chrono::milliseconds interval(10);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, leaving, interval, holds)) {
            if (leaving.stop_requested()) return;
        }
        stop_.request();
    });
}

Condition after(double seconds) {
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    return [deadline] { return Clock::now() >= deadline; };
}

}  // namespace judge
