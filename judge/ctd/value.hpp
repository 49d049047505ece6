#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace judge::ctd {

/// The most digits of an integer, and of each half of the fraction that holds a float.
constexpr std::size_t max_digits = 300'000;

/// An integer, a float or a string. Numbers are exact, and copies are cheap.
/// An operation on the wrong type, or one whose result is too large, throws a Mistake.
class Value {
public:
    Value(std::int64_t number = 0) : held_(number) {}
    static Value of_string(std::string text);

    /// From digits with an optional sign, point and exponent. Either of the last two makes it a
    /// float. Nothing if it is too large to hold.
    static std::optional<Value> parse(std::string_view number);

    bool is_string() const { return std::holds_alternative<Text>(held_); }
    bool is_integer() const;

    /// Null unless it is an integer of 64 bits, which nearly all are.
    const std::int64_t* small() const { return std::get_if<std::int64_t>(&held_); }

    const std::string& string() const;
    Value as_float() const;
    Value floor() const;

    /// A string as it is, or a number in decimal. A float is cut off after 18 places.
    std::string text() const;

    /// The words of memory that it takes.
    std::size_t weight() const;

    /// Equal values have equal hashes, whatever their types.
    std::uint64_t hash() const;

    /// Negative, zero or positive. Both must be numbers, or both strings.
    friend int compare(const Value& a, const Value& b);

    /// A string differs from every number.
    friend bool operator==(const Value& a, const Value& b) {
        return a.is_string() == b.is_string() && compare(a, b) == 0;
    }
    friend bool operator<(const Value& a, const Value& b) { return compare(a, b) < 0; }

    friend Value operator+(const Value& a, const Value& b);
    friend Value operator-(const Value& a, const Value& b);
    friend Value operator*(const Value& a, const Value& b);
    friend Value operator/(const Value& a, const Value& b);  ///< of integers, it truncates
    friend Value operator%(const Value& a, const Value& b);
    friend Value power(const Value& base, const Value& exponent);

private:
    struct Fraction;
    using Exact = std::shared_ptr<const Fraction>;
    using Text = std::shared_ptr<const std::string>;

    static Value of(Fraction number);
    Fraction fraction() const;

    std::variant<std::int64_t, Exact, Text> held_;
};

Value power(const Value& base, const Value& exponent);

/// Folds one more hash into that of a tuple.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 32);
}

}  // namespace judge::ctd
