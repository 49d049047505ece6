#include "results/excerpt.hpp"

#include <algorithm>

#include "support/bounds.hpp"

namespace judge {

Excerpt excerpt_of(std::string_view whole, std::optional<std::size_t> mark) {
    constexpr std::size_t window = 8 * kib;
    constexpr std::size_t lead_in = kib;
    std::size_t start = 0;
    if (mark && whole.size() > window && *mark > window / 2) {
        const std::size_t line_end = whole.find('\n', *mark - lead_in);
        start = line_end < *mark ? line_end + 1 : *mark - lead_in;
    }
    const auto lines_in = [](std::string_view text) {
        return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    };
    return {std::string(whole.substr(start, window)),
            start,
            1 + lines_in(whole.substr(0, start)),
            whole.size(),
            lines_in(whole) + (whole.empty() || whole.ends_with('\n') ? 0 : 1),
            mark ? std::optional(*mark - start) : std::nullopt};
}

}  // namespace judge
