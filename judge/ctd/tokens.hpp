#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::ctd {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Any bytes, fit for a one-line message: in quotes, cut short, and all printable.
std::string shown(std::string_view text);

struct Token {
    enum class Kind { keyword, name, number, string, symbol, end };

    Kind kind = Kind::end;
    int line = 1;
    std::string_view spelling = {};
    std::string content = {};  ///< of a string, with its escapes resolved
};

/// A parser's place among the tokens of a program. The source must outlive it.
class Tokens {
public:
    /// Throws a Mistake that has its line.
    explicit Tokens(std::string_view source);

    const Token& next() const { return tokens_[place_]; }
    const Token& take();

    /// Takes the next token if it is spelt so.
    bool accept(std::string_view spelling);
    void expect(std::string_view spelling);
    [[noreturn]] void fail_for_want_of(const std::string& wanted) const;

    std::size_t place() const { return place_; }
    std::string text_since(std::size_t start) const;

private:
    std::vector<Token> tokens_;
    std::size_t place_ = 0;
};

}  // namespace judge::ctd
