#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <thread>

// Cancelling work. Whatever takes a std::stop_token throws Cancelled soon after a stop is
// requested.
namespace judge {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "the work was cancelled"; }
};

inline void throw_if_stopped(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled();
}

/// A stop that is requested by hand, or else along with its parent's.
class LinkedStop {
public:
    explicit LinkedStop(const std::stop_token& parent)
        : link_(parent, [this] { source_.request_stop(); }) {}

    std::stop_token token() const { return source_.get_token(); }
    void request() { source_.request_stop(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> link_;
};

using Condition = std::function<bool()>;

/// A stop that is requested once a condition holds, or else along with its parent's. A thread of
/// its own looks at the condition every few milliseconds.
class StopWhen {
public:
    explicit StopWhen(Condition condition, const std::stop_token& parent = {});

    std::stop_token token() const { return stop_.token(); }

private:
    LinkedStop stop_;
    std::jthread observer_;
};

/// Holds once this much time has passed.
Condition after(double seconds);

}  // namespace judge
