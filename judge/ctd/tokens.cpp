#include "ctd/tokens.hpp"

#include <algorithm>

#include "ctd/errors.hpp"

namespace judge::ctd {
namespace {

/// Keywords need no space between them, so one that starts another comes after it.
constexpr std::string_view keywords[] = {
    "ASSERT", "ELSE",  "END",     "EOF",    "FIXED",  "FLOATP", "FLOAT",      "IF",  "INARRAY",
    "INT",    "ISEOF", "MATCH",   "REGEX",  "REPI",   "REP",    "SCIENTIFIC", "SET", "SPACE",
    "STRING", "UNSET", "NEWLINE", "STRLEN", "UNIQUE", "WHILEI", "WHILE"};
constexpr std::string_view symbol_pairs[] = {"&&", "||", "<=", ">=", "==", "!="};
constexpr std::string_view decimal_digits = "0123456789";

class Scanner {
public:
    explicit Scanner(std::string_view source) : rest_(source) {}

    Token scan() {
        skip_blanks_and_comments();
        const std::string_view start = rest_;
        Token token{.line = line_};
        if (!rest_.empty()) token.kind = scan_into(token.content);
        token.spelling = start.substr(0, start.size() - rest_.size());
        return token;
    }

private:
    char take() {
        if (rest_.empty()) throw Mistake("a string is not closed", string_line_);
        const char c = rest_.front();
        rest_.remove_prefix(1);
        line_ += c == '\n';
        return c;
    }

    bool is_among(std::string_view set, std::size_t ahead = 0) const {
        return ahead < rest_.size() && set.find(rest_[ahead]) != std::string_view::npos;
    }

    void skip_all(std::string_view set) {
        while (is_among(set)) take();
    }

    bool skip(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    void skip_blanks_and_comments() {
        for (skip_all(" \t\r\n"); is_among("#"); skip_all(" \t\r\n"))
            rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    }

    Token::Kind scan_into(std::string& content) {
        const auto is_next = [this](std::string_view word) { return skip(word); };
        if (std::ranges::any_of(keywords, is_next)) return Token::Kind::keyword;
        if (std::ranges::any_of(symbol_pairs, is_next)) return Token::Kind::symbol;
        const char first = take();
        if (first == '"') {
            content = rest_of_string();
            return Token::Kind::string;
        }
        if (is_digit(first)) {
            skip_rest_of_number();
            return Token::Kind::number;
        }
        if (first >= 'a' && first <= 'z') {
            skip_all("abcdefghijklmnopqrstuvwxyz0123456789");
            return Token::Kind::name;
        }
        if (first >= 'A' && first <= 'Z')
            skip_all("ABCDEFGHIJKLMNOPQRSTUVWXYZ");  // to quote it whole
        return Token::Kind::symbol;
    }

    void skip_rest_of_number() {
        skip_all(decimal_digits);
        if (skip(".")) skip_all(decimal_digits);
        const std::size_t marks = is_among("+-", 1) ? 2 : 1;
        if (!is_among("eE") || !is_among(decimal_digits, marks)) return;
        rest_.remove_prefix(marks);
        skip_all(decimal_digits);
    }

    std::string rest_of_string() {
        string_line_ = line_;
        std::string content;
        for (char c = take(); c != '"'; c = take())
            content += c == '\\' ? rest_of_escape() : std::string(1, c);
        return content;
    }

    std::string rest_of_escape() {
        constexpr std::string_view octal = "01234567";
        constexpr std::string_view letters = "ntrbf\"\\";
        constexpr std::string_view meanings = "\n\t\r\b\f\"\\";
        if (is_among(letters)) return {meanings[letters.find(take())]};
        if (!is_among(octal)) {
            const char c = take();
            return c == '\n' ? std::string() : std::string{'\\', c};
        }
        int code = 0;
        for (int count = 0; count < 3 && is_among(octal); ++count) code = code * 8 + (take() - '0');
        if (code > 255) throw Mistake("an octal escape is above \\377", line_);
        return {static_cast<char>(code)};
    }

    std::string_view rest_;
    int line_ = 1;
    int string_line_ = 1;
};

}  // namespace

std::string shown(std::string_view text) {
    constexpr std::size_t longest = 60;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string quoted = "'";
    for (const unsigned char byte : text.substr(0, longest)) {
        if (byte >= ' ' && byte <= '~') {
            quoted += static_cast<char>(byte);
        } else {
            quoted += byte == '\n' ? "\\n" : std::string{'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    return quoted + (text.size() > longest ? "...'" : "'");
}

Tokens::Tokens(std::string_view source) {
    Scanner scanner(source);
    do {
        tokens_.push_back(scanner.scan());
    } while (tokens_.back().kind != Token::Kind::end);
}

const Token& Tokens::take() {
    return next().kind == Token::Kind::end ? next() : tokens_[place_++];
}

bool Tokens::accept(std::string_view spelling) {
    if (next().spelling != spelling) return false;
    take();
    return true;
}

void Tokens::expect(std::string_view spelling) {
    if (!accept(spelling)) fail_for_want_of(shown(spelling));
}

void Tokens::fail_for_want_of(const std::string& wanted) const {
    const bool is_over = next().kind == Token::Kind::end;
    throw Mistake(
        "expected " + wanted + ", found " + (is_over ? "the end" : shown(next().spelling)),
        next().line);
}

std::string Tokens::text_since(std::size_t start) const {
    std::string text;
    for (std::size_t i = start; i < place_; ++i) text += tokens_[i].spelling;
    return text;
}

}  // namespace judge::ctd
