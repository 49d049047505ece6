#pragma once

#include <nettle/sha2.h>

#include <fmt/format.h>
#include <cstdint>
#include <string>
#include <string_view>

namespace judge {

/// SHA-256 in hexadecimal.
std::string sha256(std::string_view bytes);

/// A hash of labelled fields. Each is delimited, so no two lists of fields run together.
class Key {
public:
    Key();
    Key& add(std::string_view label, std::string_view value);

    /// Texts, numbers and enums, and optionals, pairs and lists of those.
    template <typename... Values>
    Key& add_each(const Values&... values) {
        (add_value(values), ...);
        return *this;
    }

    std::string hex() const;

    /// The first 53 bits, which any JSON reader holds exactly.
    std::uint64_t number() const;

private:
    template <typename Value>
    void add_value(const Value& value) {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            add("", value);
        } else if constexpr (std::is_enum_v<Value>) {
            add_value(static_cast<int>(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            add("", fmt::format("{}", value));
        } else if constexpr (requires { value.has_value(); }) {
            add_value(value.has_value());
            if (value) add_value(*value);
        } else if constexpr (requires { value.second; }) {
            add_each(value.first, value.second);
        } else {
            add_value(value.size());
            for (const auto& item : value) add_value(item);
        }
    }

    sha256_ctx state_{};
};

}  // namespace judge
