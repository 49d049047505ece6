#include "support/text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numeric>

namespace judge {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (lower_case(letter) != lower_case(to[i - 1]));
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string shell_word(const std::string& word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@%";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
    return "'" + replace_all(word, "'", "'\\''") + "'";
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) c = lower_case(c);
    return lowered;
}

std::string_view trim_end(std::string_view text) {
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return trim_end(text);
}

std::string_view first_line(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(first_line(text));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

Strings split_words(std::string_view text) {
    Strings words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), is_space));
    }
    return words;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data()) joined += separator;
        joined += part;
    }
    return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
        replaced.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return replaced.append(text);
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc::invalid_argument || end != text.end()) return std::nullopt;
    // Out of range is either an underflow, which is zero, or an overflow, which is no number.
    if (error != std::errc()) number = std::strtod(std::string(text).c_str(), nullptr);
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string with_commas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string duration_text(double milliseconds) {
    if (milliseconds >= 999.5) return fmt::format("{:.2f} s", milliseconds / 1000);
    const int decimals = milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0;
    return fmt::format("{:.{}f} ms", milliseconds, decimals);
}

std::string suggest(std::string_view unknown, const Strings& known) {
    constexpr std::size_t longest_name = 200;
    constexpr std::size_t most_listed = 30;
    unknown = unknown.substr(0, longest_name);
    const std::string* nearest = nullptr;
    std::size_t least = unknown.size() / 2 + 1;
    for (const std::string& name : known) {
        std::size_t distance = edit_distance(unknown, name);
        if (!unknown.empty() && name.starts_with(unknown)) distance = std::min(distance, least - 1);
        if (distance < least) {
            least = distance;
            nearest = &name;
        }
    }
    if (nearest) return fmt::format("did you mean \"{}\"?", *nearest);
    if (known.empty()) return "there are none";
    const Strings listed(known.begin(), known.begin() + std::min(known.size(), most_listed));
    return "choose from " + join(listed, ", ") + (known.size() > most_listed ? ", ..." : "");
}

std::string shell_line(const Strings& words) {
    return join(converted(words, shell_word), " ");
}

}  // namespace judge
