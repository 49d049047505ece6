#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "support/text.hpp"

namespace judge::cli {

/// How an option's text gets into a variable, from the command line or from a judge.json. The
/// variable must outlive it.
struct Binding {
    enum class Takes { nothing, one_value, many_values };
    Takes takes;
    std::string wanted;                             ///< goes on from "must be"
    std::function<bool(const std::string&)> store;  ///< false unless the value is that
};

using IsValid = std::function<bool(const std::string&)>;

Binding as_flag(bool& target);
Binding as_text(std::string& target, std::string wanted, IsValid is_valid);

/// The target is a string, or an optional one.
template <typename Target>
Binding as_text(Target& target) {
    return {Binding::Takes::one_value, "given a value", [&target](const std::string& value) {
                target = value;
                return !value.empty();
            }};
}

/// It may be given several times.
Binding as_texts(Strings& target, std::string wanted = {}, IsValid is_valid = {});

Binding as_any_number(double lowest, double highest, bool is_whole,
                      std::function<void(double)> store);

template <typename Target>
Binding as_number(Target& target, double lowest, double highest) {
    return as_any_number(lowest, highest, false, [&target](double value) { target = value; });
}

template <typename Target>
Binding as_whole_number(Target& target, std::uint64_t lowest, std::uint64_t highest) {
    return as_any_number(static_cast<double>(lowest), static_cast<double>(highest), true,
                         [&target](double value) { target = static_cast<std::uint64_t>(value); });
}

/// The names stand in the order of the enum's values.
template <typename Enum>
Binding as_choice(std::optional<Enum>& target, const Strings& names) {
    return {Binding::Takes::one_value, "one of " + join(names, ", "),
            [&target, names](const std::string& value) {
                const auto name = std::ranges::find(names, value);
                if (name != names.end()) target = static_cast<Enum>(name - names.begin());
                return name != names.end();
            }};
}

}  // namespace judge::cli
