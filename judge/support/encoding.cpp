#include "support/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <memory>

#include "support/descriptor.hpp"
#include "support/diagnostic.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

/// A code point, or one byte that is not UTF-8.
struct Char {
    utf8proc_int32_t code = 0;
    std::size_t length = 1;
    bool valid = false;

    std::size_t width() const { return valid ? utf8proc_charwidth(code) : 1; }
};

Char first_char(std::string_view bytes) {
    const auto* start = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(start, std::ssize(bytes), &code);
    return length > 0 ? Char{code, static_cast<std::size_t>(length), true} : Char{*start};
}

std::string from_utf16(std::string& bytes, const fs::path& file) {
    iconv_t opened = iconv_open("UTF-8", "UTF-16");
    checked(reinterpret_cast<std::intptr_t>(opened), "cannot convert UTF-16");
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text(bytes.size() / 2 * 3, '\0');  // two bytes become at most three
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter.get(), &from, &unread, &to, &room);
    if (unread > 0) {
        throw FileError(file,
                        fmt::format("starts as UTF-16, but is not from byte {} on",
                                    with_commas(bytes.size() - unread + 1)),
                        "save it as UTF-8");
    }
    text.resize(text.size() - room);
    return text;
}

/// Controls, and the marks that take no room, pass for a space or reorder the text about them.
constexpr bool is_invisible(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

std::string with_escapes(std::string_view bytes, auto needs_escape) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Char next = first_char(bytes);
        const auto code = static_cast<unsigned>(next.code);
        if (next.valid && (!needs_escape(code) || code == '\n' || code == '\t')) {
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

std::size_t start_of_char(std::string_view bytes, std::size_t offset) {
    for (std::size_t start = 0; start < bytes.size();) {
        const std::size_t end = start + first_char(bytes.substr(start)).length;
        if (end > offset) return start;
        start = end;
    }
    return bytes.size();
}

std::size_t display_width(std::string_view line) {
    std::size_t width = 0;
    while (!line.empty()) {
        const Char next = first_char(line);
        width += next.width();
        line.remove_prefix(next.length);
    }
    return width;
}

std::string_view first_columns(std::string_view line, std::size_t columns) {
    std::size_t end = 0;
    while (end < line.size()) {
        const Char next = first_char(line.substr(end));
        if (next.width() > columns) break;
        columns -= next.width();
        end += next.length;
    }
    return line.substr(0, end);
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string to_utf8(std::string bytes, const fs::path& file) {
    if (is_utf16(bytes)) bytes = from_utf16(bytes, file);
    while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
    return bytes;
}

std::string to_unix_text(std::string bytes, const fs::path& file) {
    std::string text = to_utf8(std::move(bytes), file);
    if (text.find('\r') != std::string::npos) {
        // With no LF at all, CR is the line end. Otherwise it only stands before one.
        if (text.find('\n') == std::string::npos) text = replace_all(text, "\r", "\n");
        text = replace_all(replace_all(text, "\r\r\n", "\n"), "\r\n", "\n");
        if (text.ends_with('\r')) text.pop_back();
    }
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string_view blank_last_lines(std::string_view text) {
    const std::size_t content = trim_end(text).size();
    if (content == 0) return text;
    const std::size_t line_end = text.find('\n', content);
    return line_end == std::string_view::npos ? "" : text.substr(line_end + 1);
}

std::string clean_text(std::string bytes, const fs::path& file) {
    std::string text = to_unix_text(std::move(bytes), file);
    text.resize(text.size() - blank_last_lines(text).size());
    return text;
}

std::string visible(std::string_view bytes) {
    return with_escapes(bytes, is_invisible);
}

std::string readable(std::string_view bytes) {
    return with_escapes(bytes, [](char32_t code) {
        const bool is_typographic =
            code == 0xA0 || (code >= 0x200B && code <= 0x200F) || code == 0x202F || code == 0x2060;
        return is_invisible(code) && !is_typographic;
    });
}

std::string visible_line(std::string_view bytes) {
    return replace_all(replace_all(visible(bytes), "\n", "\\n"), "\t", "\\t");
}

}  // namespace judge
