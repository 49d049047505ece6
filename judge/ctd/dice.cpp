#include "ctd/dice.hpp"

#include <algorithm>
#include <bit>

namespace judge::ctd {
namespace {

Range around(const Value& centre, const Value& width, const Range& range) {
    const Value inside = std::clamp(centre, range.low, range.high);
    return {std::max(range.low, inside - width), std::min(range.high, inside + width)};
}

}  // namespace

std::int64_t Dice::between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(high - low + 1));
}

Style Dice::style(std::int64_t size) {
    constexpr std::int64_t tiny = 10;
    constexpr std::int64_t usual_decimals[] = {0, 1, 2, 6, 15};
    Style style;
    style.kind = static_cast<Style::Kind>(below(static_cast<int>(Style::Kind::up_to_size) + 1));
    style.width = *at_any_scale({1, std::max(2 * size, tiny)}).small();
    style.fills_size = size > tiny ? !one_in(4) : one_in(3);
    style.letters = one_in(3) ? 0 : 1 + below(3);
    style.offset = one_in(2) ? 0 : below(256);
    style.decimals = usual_decimals[below(std::size(usual_decimals))];
    return style;
}

Style Dice::narrow_style(std::int64_t size) {
    Style narrow = style(size);
    narrow.kind = static_cast<Style::Kind>(below(static_cast<int>(Style::Kind::high_end) + 1));
    return narrow;
}

Value Dice::uniform(const Range& range) {
    constexpr std::int64_t word = std::int64_t{1} << 62;
    const Value count = range.high - range.low + 1;
    if (count.small()) return range.low + between(0, *count.small() - 1);
    Value drawn = 0;
    for (std::size_t i = 0; i < 2 * count.weight(); ++i)
        drawn = drawn * word + between(0, word - 1);
    return range.low + drawn % count;
}

/// Each number of bits is as likely as any other.
Value Dice::at_any_scale(const Range& range) {
    const Value centre = std::clamp(Value(0), range.low, range.high);
    const Value span = range.high - range.low;
    const auto bits =
        static_cast<std::int64_t>(span.small() ? 64 - std::countl_zero<std::uint64_t>(*span.small())
                                               : 64 * (span.weight() - 1));
    return uniform(around(centre, power(2, between(0, bits)), range));
}

Value Dice::value(const Range& range, const Style& style, std::int64_t size) {
    switch (style.kind) {
        case Style::Kind::low_end:
            return uniform(around(range.low, style.width, range));
        case Style::Kind::around_zero:
            return uniform(around(0, style.width, range));
        case Style::Kind::high_end:
            return uniform(around(range.high, style.width, range));
        case Style::Kind::both_ends: {
            const Value& end = one_in(2) ? range.low : range.high;
            return one_in(4) ? uniform(around(end, 1, range)) : end;
        }
        case Style::Kind::any_scale:
            return at_any_scale(range);
        case Style::Kind::up_to_size:
            return uniform(around(0, size, range));
        default:
            return uniform(range);
    }
}

Value Dice::count(const Range& range, const Style& style, std::int64_t size) {
    Value top = std::min(range.high, std::max(range.low, Value(1)) + (size - 1));
    if (style.fills_size) return top;
    return uniform({std::min(top, std::max(range.low, Value(0))), top});
}

}  // namespace judge::ctd
