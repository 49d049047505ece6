#include "judging/jury/compare.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "support/encoding.hpp"

namespace judge {
namespace {

using Text = std::string_view;

/// Where two texts part, as views into them. An empty view is the end of its text or line.
struct Mismatch {
    Text expected;
    Text got;
};

Text take_while(Text& text, bool space) {
    std::size_t end = 0;
    while (end < text.size() && is_space(text[end]) == space) ++end;
    const Text taken = text.substr(0, end);
    text.remove_prefix(end);
    return taken;
}

Text take_line(Text& text) {
    const Text line = first_line(text);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

bool has_tolerance(const Comparison& how) {
    return how.absolute_tolerance || how.relative_tolerance;
}

bool is_close(Text expected_text, Text got_text, const Comparison& how) {
    if (!parse_number(expected_text) || !parse_number(got_text)) return false;
    const long double expected = std::strtold(std::string(expected_text).c_str(), nullptr);
    const long double got = std::strtold(std::string(got_text).c_str(), nullptr);
    const long double allowed =
        std::max<long double>(how.absolute_tolerance.value_or(0),
                              how.relative_tolerance.value_or(0) * std::abs(expected));
    // Decimals are rounded on their way to binary, yet one that is off by exactly the tolerance
    // is right.
    const long double rounding = allowed * std::numeric_limits<double>::epsilon() +
                                 (allowed > 0 ? std::abs(expected) + std::abs(got) : 0) *
                                     std::numeric_limits<long double>::epsilon();
    return std::abs(expected - got) <= allowed + rounding;
}

bool tokens_match(Text expected, Text got, const Comparison& how) {
    return expected == got || (has_tolerance(how) && is_close(expected, got, how)) ||
           (how.ignore_case && lower_case(expected) == lower_case(got));
}

std::optional<Mismatch> by_tokens(Text answer, Text output, const Comparison& how) {
    while (!answer.empty() || !output.empty()) {
        const Mismatch spaces{take_while(answer, true), take_while(output, true)};
        if (how.spaces_matter && spaces.expected != spaces.got) return spaces;
        const Mismatch tokens{take_while(answer, false), take_while(output, false)};
        if (!tokens_match(tokens.expected, tokens.got, how)) return tokens;
    }
    return std::nullopt;
}

std::optional<Mismatch> by_bytes(Text answer, Text output) {
    if (answer == output) return std::nullopt;
    const auto parting = std::mismatch(answer.begin(), answer.end(), output.begin(), output.end());
    const std::size_t at = start_of_char(answer, parting.first - answer.begin());
    const auto rest_of_line = [at](Text text) {
        return text.substr(at, std::max<std::size_t>(first_line(text.substr(at)).size(), 1));
    };
    return Mismatch{rest_of_line(answer), rest_of_line(output)};
}

std::optional<Mismatch> by_lines(Text answer, Text output, const Comparison& how) {
    while (!answer.empty() || !output.empty()) {
        const Text expected = trim_end(take_line(answer));
        const Text got = trim_end(take_line(output));
        auto mismatch =
            has_tolerance(how) ? by_tokens(expected, got, how) : by_bytes(expected, got);
        if (mismatch) return mismatch;
    }
    return std::nullopt;
}

/// Some runtimes print the mark unasked, and the answer may have come from one of them.
Text without_mark(Text text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<Mismatch> first_mismatch(Text answer, Text output, const Comparison& how) {
    using Unit = Comparison::Unit;
    if (how.unit == Unit::exact) return by_bytes(answer, output);
    if (!how.mark_matters) {
        answer = without_mark(answer);
        output = without_mark(output);
    }
    return how.unit == Unit::tokens ? by_tokens(answer, output, how)
                                    : by_lines(answer, output, how);
}

std::string quoted(Text text) {
    constexpr std::size_t longest = 40;
    const Text start = first_chars(text, longest);
    return "\"" + visible_line(start) + (start.size() < text.size() ? "\"..." : "\"");
}

}  // namespace

std::optional<Difference> compare(Text answer, Text output, const Comparison& how) {
    if (answer == output) return std::nullopt;
    const auto mismatch = first_mismatch(answer, output, how);
    if (!mismatch) return std::nullopt;

    const auto [expected, got] = *mismatch;
    Difference difference{"", static_cast<std::size_t>(expected.data() - answer.data()),
                          static_cast<std::size_t>(got.data() - output.data())};
    const auto line = 1 + std::count(output.data(), got.data(), '\n');
    if (expected.empty()) {
        difference.reason = fmt::format("line {}: extra output {}", line, quoted(got));
    } else if (!got.empty()) {
        difference.reason =
            fmt::format("line {}: expected {}, got {}", line, quoted(expected), quoted(got));
    } else if (output.empty()) {
        difference.reason = fmt::format("expected {}, but nothing was printed", quoted(expected));
    } else if (difference.in_output == output.size()) {
        difference.reason = fmt::format("expected {}, but the output ended", quoted(expected));
    } else {
        difference.reason = fmt::format("line {}: {} is missing", line, quoted(expected));
    }
    return difference;
}

}  // namespace judge
