#include "report/terminal/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "support/descriptor.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

constexpr std::chrono::milliseconds progress_interval(80);

std::string_view setting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool is_terminal(int descriptor) {
    return isatty(descriptor) && setting("TERM") != "dumb";
}

std::optional<std::size_t> columns_of(int descriptor) {
    winsize window{};
    ioctl(descriptor, TIOCGWINSZ, &window);
    return window.ws_col > 0 ? std::optional(window.ws_col) : std::nullopt;
}

}  // namespace

Console::Console(int descriptor)
    : descriptor_(descriptor),
      has_colour_(is_terminal(descriptor) && setting("NO_COLOR").empty()),
      has_progress_(is_terminal(descriptor) && is_terminal(STDERR_FILENO)),
      next_progress_(Clock::now() + progress_interval) {}

std::string Console::paint(Tone tone, const std::string& text) const {
    constexpr std::array codes = {"32", "1;31", "33", "2", "1"};
    if (!has_colour_ || text.empty()) return text;
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

void Console::print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    clear_progress();
    if (!write_all(descriptor_, text) && errno != EPIPE) checked(-1, "cannot write the output");
}

std::size_t Console::width() const {
    constexpr std::size_t most = 100;
    return std::min(most, columns_of(descriptor_).value_or(most));
}

void Console::show_progress(std::string_view activity, std::size_t done, std::size_t total) {
    const std::lock_guard lock(mutex_);
    if (!has_progress_ || Clock::now() < next_progress_) return;
    next_progress_ = Clock::now() + progress_interval;
    std::string line = "  " + visible_line(activity);
    if (done + total > 0) line += "  " + with_commas(done);
    if (total > 0) line += "/" + with_commas(total);
    const std::size_t width = columns_of(STDERR_FILENO).value_or(80);
    write_all(STDERR_FILENO, fmt::format("\r{}\x1b[K", first_columns(line, width - 1)));
    progress_is_shown_ = true;
}

void Console::clear_progress() {
    if (std::exchange(progress_is_shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace judge
