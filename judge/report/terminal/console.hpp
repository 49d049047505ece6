#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "support/clock.hpp"

namespace judge {

enum class Tone { good, bad, warning, quiet, strong };

/// Where text for people goes: colour and a progress line on a terminal, plain text in a pipe.
/// Callers make untrusted text `visible` first. Threads may share it.
class Console {
public:
    explicit Console(int descriptor);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { clear_progress(); }

    std::string paint(Tone tone, const std::string& text) const;
    void print(std::string_view text);

    /// The terminal's, but no more than is easy to read. In a pipe it is that most.
    std::size_t width() const;

    /// Shown on stderr until the next output, and only when the work has lasted a moment.
    void show_progress(std::string_view activity, std::size_t done, std::size_t total);

private:
    void clear_progress();

    std::mutex mutex_;
    int descriptor_;
    bool has_colour_;
    bool has_progress_;
    bool progress_is_shown_ = false;
    Clock::time_point next_progress_;
};

}  // namespace judge
