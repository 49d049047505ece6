#include "analysis/mutation/tokens.hpp"

#include <charconv>
#include <cmath>

namespace judge {
namespace {

/// One expression for them all. With none, it matches nothing.
std::string any_of_these(Strings expressions, const Strings& more = {}) {
    append(expressions, more);
    return or_nothing(expressions.empty() ? "" : "(" + join(expressions, ")|(") + ")");
}

bool is_one_of(std::string_view token, std::string_view signs) {
    return token.size() == 1 && signs.find(token) != std::string_view::npos;
}

void spare_signs(std::vector<Token>& tokens, const std::vector<std::string_view>& stretches) {
    auto stretch = stretches.begin();
    for (Token& token : tokens) {
        while (stretch != stretches.end() && stretch->end() <= token.text.begin()) ++stretch;
        if (stretch == stretches.end()) return;
        token.is_spared =
            stretch->begin() <= token.text.begin() && !token.is_name() && !token.number();
    }
}

}  // namespace

std::string or_nothing(const std::string& expression) {
    return expression.empty() ? "a\\`" : expression;
}

bool Token::is_name() const {
    const auto first = static_cast<unsigned char>(text[0]);
    return std::isalpha(first) || !isascii(first) || is_one_of(text.substr(0, 1), "_$");
}

std::optional<std::int64_t> Token::number() const {
    if (!std::isdigit(static_cast<unsigned char>(text[0]))) return std::nullopt;
    const std::string digits = replace_all(replace_all(text, "'", ""), "_", "");
    constexpr std::int64_t largest = INT64_MAX - 1;  // so that 1 can be added
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc() && *end == '\0') return std::min(value, largest);

    const auto written = parse_number(digits);  // such as 1e9
    if (!written || *written != std::floor(*written) || *written > 9e18) return std::nullopt;
    return static_cast<std::int64_t>(*written);
}

Tokenizer::Tokenizer(const TokenRules& rules)
    : token_or_comment_(any_of_these(rules.tokens, rules.comments)),
      token_or_placeholder_(any_of_these(rules.tokens, {"\\{([a-z]+|[1-9])\\}", "\n"})),
      comment_(any_of_these(rules.comments)),
      not_operators_(any_of_these(rules.not_operators)) {}

std::vector<Token> Tokenizer::split(std::string_view source) const {
    std::vector<Token> tokens;
    std::vector<std::size_t> open;
    for (const std::string_view text : token_or_comment_.matches(source)) {
        if (const auto comments = comment_.matches(text); contains(comments, text)) continue;
        if (text == "\n" && !open.empty() && tokens[open.back()].text != "{") continue;
        if (is_one_of(text, "([{")) open.push_back(tokens.size());
        if (is_one_of(text, ")]}") && !open.empty()) {
            tokens[open.back()].partner = tokens.size();
            open.pop_back();
        }
        tokens.push_back({text});
    }
    spare_signs(tokens, not_operators_.matches(source));
    return tokens;
}

Strings Tokenizer::split_pattern(std::string_view pattern) const {
    return converted(token_or_placeholder_.matches(pattern),
                     [](std::string_view token) { return std::string(token); });
}

}  // namespace judge
