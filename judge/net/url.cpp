#include "net/url.hpp"

#include <charconv>

#include "support/error.hpp"

namespace judge::http {
namespace {

/// Removes the text up to the separator from `rest`, and returns it.
std::string_view take_until(std::string_view& rest, char separator) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%') {
            const std::string_view digits = text.substr(i + 1, 2);
            if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2)
                throw CallError("a % in the address needs two hexadecimal digits");
            i += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

}  // namespace

Target parse_target(std::string_view target) {
    Target parsed;
    std::string_view path = take_until(target, '?');
    take_until(path, '/');
    while (!path.empty()) parsed.path.push_back(percent_decoded(take_until(path, '/')));
    while (!target.empty()) {
        std::string_view value = take_until(target, '&');
        const std::string name = percent_decoded(take_until(value, '='));
        parsed.query[name] = percent_decoded(replace_all(value, "+", " "));
    }
    return parsed;
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const unsigned char byte : text) {
        const bool is_plain = std::isalnum(byte) || byte == '-' || byte == '_';
        encoded +=
            is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

}  // namespace judge::http
