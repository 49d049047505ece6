#include "support/encoding.hpp"

#include <fmt/format.h>

#include <array>

#include "support/text.hpp"

namespace judge {
namespace {

struct Char {
    char32_t code = 0;
    std::size_t length = 1;
    bool valid = false;
};

constexpr bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

Char first_char(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead < 0x80) return {lead, 1, true};
    const Char stray{lead, 1, false};
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return stray;
    char32_t code = lead & (0x7F >> length);
    for (const char next : bytes.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return stray;
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
    if (code < smallest[length] || code > 0x10FFFF || is_surrogate(code)) return stray;
    return {code, length, true};
}

void append_utf8(std::string& text, char32_t code) {
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<unsigned, 4> lead = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[tail] | code >> 6 * tail);
    for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0xFFFD;
        return static_cast<unsigned char>(bytes[at + high]) << 8 |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append_utf8(text, is_surrogate(code) ? 0xFFFD : code);
    }
    return text;
}

/// Controls, and the marks that take no room, pass for a space or reorder the text about them.
constexpr bool is_invisible(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

std::size_t count_chars(std::string_view bytes) {
    std::size_t count = 0;
    for (; !bytes.empty(); ++count) bytes.remove_prefix(first_char(bytes).length);
    return count;
}

std::string_view first_chars(std::string_view bytes, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < bytes.size(); --count) end += first_char(bytes.substr(end)).length;
    return bytes.substr(0, end);
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string to_utf8(std::string bytes) {
    if (is_utf16(bytes)) bytes = from_utf16(bytes);
    while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
    return bytes;
}

std::string to_unix_text(std::string bytes) {
    std::string text = to_utf8(std::move(bytes));
    if (text.find('\r') != std::string::npos) {
        // With no LF at all, CR is the line end. Otherwise it only stands before one.
        if (text.find('\n') == std::string::npos) text = replace_all(text, "\r", "\n");
        text = replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n");
        if (text.ends_with('\r')) text.pop_back();
    }
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string cut_blank_end(std::string& text) {
    const std::size_t content = trim_end(text).size();
    std::string blanks = text.substr(content == 0 ? 0 : text.find('\n', content) + 1);
    text.resize(text.size() - blanks.size());
    return blanks;
}

std::string clean_text(std::string bytes) {
    std::string text = to_unix_text(std::move(bytes));
    cut_blank_end(text);
    return text;
}

std::string visible(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Char next = first_char(bytes);
        const auto code = static_cast<unsigned>(next.code);
        if (next.valid && (!is_invisible(code) || code == '\n' || code == '\t')) {
            text += bytes.substr(0, next.length);
        } else if (code == '\r') {
            text += "\\r";
        } else if (next.length == 1) {
            text += fmt::format("\\x{:02x}", code);
        } else {
            text += fmt::format("\\u{:04x}", code);
        }
        bytes.remove_prefix(next.length);
    }
    return text;
}

std::string visible_line(std::string_view bytes) {
    return replace_all(replace_all(visible(bytes), "\n", "\\n"), "\t", "\\t");
}

}  // namespace judge
