#include "cli/binding.hpp"

#include <fmt/format.h>

#include <cmath>

namespace judge::cli {

Binding as_flag(bool& target) {
    return {Binding::Takes::nothing, "", [&target](const std::string&) { return target = true; }};
}

Binding as_text(std::string& target, std::string wanted, IsValid is_valid) {
    return {Binding::Takes::one_value, std::move(wanted),
            [&target, is_valid = std::move(is_valid)](const std::string& value) {
                return is_valid(target = value);
            }};
}

Binding as_texts(Strings& target, std::string wanted, IsValid is_valid) {
    return {Binding::Takes::many_values, std::move(wanted),
            [&target, is_valid = std::move(is_valid)](const std::string& value) {
                target.push_back(value);
                return !is_valid || is_valid(value);
            }};
}

// Not CLI11's own conversion, which reads 010 as octal and refuses 1e3.
Binding as_any_number(double lowest, double highest, bool is_whole,
                      std::function<void(double)> store) {
    return {Binding::Takes::one_value,
            fmt::format("a {}number from {} to {}", is_whole ? "whole " : "", lowest, highest),
            [=, store = std::move(store)](const std::string& value) {
                const auto number = parse_number(value);
                if (!number || *number < lowest || *number > highest) return false;
                if (is_whole && *number != std::floor(*number)) return false;
                store(*number);
                return true;
            }};
}

}  // namespace judge::cli
