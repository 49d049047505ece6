#include "ctd/value.hpp"

// g++ sees uninitialised limbs in the library's small-number storage, where there are none.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>

#include "ctd/errors.hpp"

namespace judge::ctd {
namespace {

namespace mp = boost::multiprecision;
using Big = mp::number<mp::cpp_int_backend<>, mp::et_off>;

constexpr std::size_t max_bits = max_digits * 10 / 3;
constexpr std::int64_t least_small = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t most_small = std::numeric_limits<std::int64_t>::max();

std::size_t bits_of(const Big& number) {
    return number == 0 ? 0 : mp::msb(mp::abs(number)) + 1;
}

Mistake too_large() {
    return Mistake("a number has more than " + std::to_string(max_digits) + " digits");
}

Big ten_to(std::size_t exponent) {
    return mp::pow(Big(10), static_cast<unsigned>(exponent));
}

/// By halves, so that a long number costs little more than one multiplication.
Big from_digits(std::string_view digits) {
    if (std::uint64_t word = 0; digits.size() <= std::numeric_limits<std::uint64_t>::digits10) {
        std::from_chars(digits.begin(), digits.end(), word);
        return word;
    }
    const std::size_t half = digits.size() / 2;
    return from_digits(digits.substr(0, half)) * ten_to(digits.size() - half) +
           from_digits(digits.substr(half));
}

}  // namespace

/// The denominator is positive. A float that was read is not in lowest terms: most are only
/// compared, and reducing would cost more than that.
struct Value::Fraction {
    Big above;
    Big below = 1;
    bool is_float = false;

    Fraction reduced() const {
        if (below == 1) return *this;
        const Big common = mp::gcd(above, below);
        return {above / common, below / common, is_float};
    }
};

Value Value::of(Fraction number) {
    if (!number.is_float && number.above >= least_small && number.above <= most_small)
        return number.above.convert_to<std::int64_t>();
    if (std::max(bits_of(number.above), bits_of(number.below)) > max_bits) throw too_large();
    Value value;
    value.held_ = std::make_shared<const Fraction>(std::move(number));
    return value;
}

Value Value::of_string(std::string text) {
    Value value;
    value.held_ = std::make_shared<const std::string>(std::move(text));
    return value;
}

std::optional<Value> Value::parse(std::string_view number) {
    std::int64_t word = 0;
    const auto [stop, error] = std::from_chars(number.begin(), number.end(), word);
    if (error == std::errc() && stop == number.end()) return word;

    const bool is_float = number.find_first_of(".eE") != std::string_view::npos;
    std::int32_t exponent = 0;
    if (const std::size_t mark = number.find_first_of("eE"); mark != std::string_view::npos) {
        const std::string_view rest = number.substr(mark + (number[mark + 1] == '+' ? 2 : 1));
        if (std::from_chars(rest.begin(), rest.end(), exponent).ec != std::errc()) return {};
        number = number.substr(0, mark);
    }
    const bool is_negative = number.starts_with('-');
    std::string digits(number.substr(is_negative));
    std::int64_t shift = exponent;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        shift -= static_cast<std::int64_t>(digits.size() - point);
    }
    const std::size_t up = std::max<std::int64_t>(shift, 0);
    const std::size_t down = std::max<std::int64_t>(-shift, 0);
    if (digits.size() + up > max_digits || down >= max_digits) return {};
    const Big size = from_digits(digits) * ten_to(up);
    return of({is_negative ? -size : size, ten_to(down), is_float});
}

Value::Fraction Value::fraction() const {
    if (is_string()) throw Mistake("a string is used as a number");
    return small() ? Fraction{*small()} : *std::get<Exact>(held_);
}

bool Value::is_integer() const {
    return small() || (!is_string() && !std::get<Exact>(held_)->is_float);
}

const std::string& Value::string() const {
    if (!is_string()) throw Mistake("a number is used as a string");
    return *std::get<Text>(held_);
}

Value Value::as_float() const {
    if (!is_integer() && !is_string()) return *this;
    return of({fraction().above, 1, true});
}

Value Value::floor() const {
    const Fraction own = fraction();
    return of({(own.above < 0 ? own.above - own.below + 1 : own.above) / own.below});
}

std::string Value::text() const {
    constexpr std::size_t places = 18;
    if (is_string()) return string();
    if (small()) return std::to_string(*small());
    const Fraction own = fraction();
    const Big size = mp::abs(own.above);
    // The 1 in front keeps the zeros that follow the point.
    std::string decimals = ((size % own.below + own.below) * ten_to(places) / own.below).str();
    decimals.front() = '.';
    decimals.erase(decimals.find_last_not_of(".0") + 1);
    return (own.above < 0 ? "-" : "") + (size / own.below).str() + decimals;
}

std::size_t Value::weight() const {
    if (small()) return 1;
    if (is_string()) return 1 + string().size() / sizeof(std::uint64_t);
    const Fraction& own = *std::get<Exact>(held_);
    return own.above.backend().size() + own.below.backend().size();
}

std::uint64_t Value::hash() const {
    if (small()) return *small();
    if (is_string()) return std::hash<std::string>()(string());
    const Fraction own = fraction().reduced();
    if (own.below == 1 && own.above >= least_small && own.above <= most_small)
        return own.above.convert_to<std::int64_t>();
    return mixed(std::hash<Big>()(own.above), std::hash<Big>()(own.below));
}

int compare(const Value& a, const Value& b) {
    if (a.small() && b.small()) return (*a.small() > *b.small()) - (*a.small() < *b.small());
    if (a.is_string() && b.is_string()) return a.string().compare(b.string());
    const Value::Fraction x = a.fraction(), y = b.fraction();
    return (x.above * y.below).compare(y.above * x.below);
}

Value operator+(const Value& a, const Value& b) {
    std::int64_t sum = 0;
    if (a.small() && b.small() && !__builtin_add_overflow(*a.small(), *b.small(), &sum)) return sum;
    const Value::Fraction x = a.fraction(), y = b.fraction();
    const Big above = x.above * y.below + y.above * x.below;
    return Value::of(Value::Fraction{above, x.below * y.below, x.is_float || y.is_float}.reduced());
}

Value operator-(const Value& a, const Value& b) {
    return a + b * -1;
}

Value operator*(const Value& a, const Value& b) {
    std::int64_t product = 0;
    if (a.small() && b.small() && !__builtin_mul_overflow(*a.small(), *b.small(), &product))
        return product;
    const Value::Fraction x = a.fraction(), y = b.fraction();
    return Value::of(
        Value::Fraction{x.above * y.above, x.below * y.below, x.is_float || y.is_float}.reduced());
}

Value operator/(const Value& a, const Value& b) {
    if (a.small() && b.small() && *b.small() > 0) return *a.small() / *b.small();
    const Value::Fraction x = a.fraction(), y = b.fraction();
    if (y.above == 0) throw Mistake("a number is divided by zero");
    if (!x.is_float && !y.is_float) return Value::of({x.above / y.above});
    const Big above = x.above * y.below * y.above.sign();
    return Value::of(Value::Fraction{above, x.below * mp::abs(y.above), true}.reduced());
}

Value operator%(const Value& a, const Value& b) {
    if (!a.is_integer() || !b.is_integer()) throw Mistake("% takes only integers");
    return a - a / b * b;
}

Value power(const Value& base, const Value& exponent) {
    if (!exponent.is_integer() || exponent < 0)
        throw Mistake("an exponent must be an integer from 0");
    const Value::Fraction x = base.fraction().reduced();
    const std::size_t bits = std::max(bits_of(x.above), bits_of(x.below));
    // The powers of 0, 1 and -1 repeat, so those can take any exponent.
    const Value times = bits == 1 && 2 < exponent ? 2 - exponent % 2 : exponent;
    if (Value(max_bits) < times * static_cast<std::int64_t>(bits - 1)) throw too_large();
    const auto count = static_cast<unsigned>(*times.small());
    return Value::of({mp::pow(x.above, count), mp::pow(x.below, count), x.is_float});
}

}  // namespace judge::ctd
