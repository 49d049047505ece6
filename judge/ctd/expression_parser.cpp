#include "ctd/expression_parser.hpp"

#include <algorithm>

#include "ctd/errors.hpp"

namespace judge::ctd {
namespace {

using Operator = ExpressionParser::Operator;

constexpr Operator connectives[] = {{"&&", Expr::Kind::both}, {"||", Expr::Kind::either}};
constexpr Operator comparisons[] = {{"<", Expr::Kind::less},    {"<=", Expr::Kind::at_most},
                                    {">", Expr::Kind::greater}, {">=", Expr::Kind::at_least},
                                    {"==", Expr::Kind::equal},  {"!=", Expr::Kind::unequal}};
constexpr Operator additions[] = {{"+", Expr::Kind::add}, {"-", Expr::Kind::subtract}};
constexpr Operator multiplications[] = {
    {"*", Expr::Kind::multiply}, {"/", Expr::Kind::divide}, {"%", Expr::Kind::remainder}};
constexpr Operator powers[] = {{"^", Expr::Kind::power}};

void require_sort(const Expr& expr, bool is_test) {
    if (expr.is_test() == is_test) return;
    throw Mistake(shown(expr.text) + (is_test ? " is not a test" : " is not a value"));
}

}  // namespace

Expr ExpressionParser::completed(Expr expr, std::size_t start) const {
    using enum Expr::Kind;
    expr.text = tokens_.text_since(start);
    expr.is_constant = !expr.is_test() && expr.kind != Expr::Kind::variable;
    for (const Expr& operand : expr.operands) {
        require_sort(operand, expr.kind == both || expr.kind == either || expr.kind == opposite);
        expr.height = std::max(expr.height, operand.height + 1);
        expr.is_constant &= operand.is_constant;
    }
    Descent::check(expr.height);
    return expr;
}

template <typename... Operands>
Expr ExpressionParser::node(Expr::Kind kind, std::size_t start, Operands... operands) const {
    Expr expr{kind};
    (expr.operands.push_back(std::move(operands)), ...);
    return completed(std::move(expr), start);
}

Expr ExpressionParser::value() {
    Expr expr = sum();
    require_sort(expr, false);
    return expr;
}

Expr ExpressionParser::test() {
    Expr expr = logic();
    require_sort(expr, true);
    return expr;
}

Expr ExpressionParser::name() {
    if (tokens_.next().kind != Token::Kind::name) tokens_.fail_for_want_of("a variable");
    const std::string_view word = tokens_.take().spelling;
    const auto [entry, is_new] = ids_.emplace(word, names_.size());
    if (is_new) names_.emplace_back(word);
    return {.kind = Expr::Kind::variable, .variable = entry->second, .text = std::string(word)};
}

Expr ExpressionParser::variable() {
    const std::size_t start = tokens_.place();
    Expr expr = name();
    if (!tokens_.accept("[")) return expr;
    do {
        expr.operands.push_back(value());
    } while (tokens_.accept(","));
    tokens_.expect("]");
    return completed(std::move(expr), start);
}

Expr ExpressionParser::chain(std::span<const Operator> operators, Level first, Level later) {
    const std::size_t start = tokens_.place();
    Expr left = (this->*first)();
    while (true) {
        const auto found = std::ranges::find(operators, tokens_.next().spelling, &Operator::first);
        if (found == operators.end()) return left;
        tokens_.take();
        Expr right = (this->*later)();
        left = node(found->second, start, std::move(left), std::move(right));
    }
}

Expr ExpressionParser::logic() {
    return chain(connectives, &ExpressionParser::comparison, &ExpressionParser::comparison);
}

Expr ExpressionParser::comparison() {
    const std::size_t start = tokens_.place();
    if (!tokens_.accept("!"))
        return chain(comparisons, &ExpressionParser::sum, &ExpressionParser::sum);
    const Descent descent(depth_);
    return node(Expr::Kind::opposite, start, logic());
}

Expr ExpressionParser::sum() {
    return chain(additions, &ExpressionParser::product, &ExpressionParser::product);
}

Expr ExpressionParser::product() {
    return chain(multiplications, &ExpressionParser::factor, &ExpressionParser::factor);
}

Expr ExpressionParser::factor() {
    const Descent descent(depth_);
    const std::size_t start = tokens_.place();
    if (tokens_.accept("-")) return node(Expr::Kind::negate, start, factor());
    return chain(powers, &ExpressionParser::atom, &ExpressionParser::exponent);
}

Expr ExpressionParser::exponent() {
    return tokens_.next().spelling == "-" ? factor() : atom();
}

Expr ExpressionParser::atom() {
    const Token::Kind kind = tokens_.next().kind;
    if (kind == Token::Kind::name) return variable();
    if (kind == Token::Kind::number || kind == Token::Kind::string) return literal();
    if (auto called = call()) return std::move(*called);
    if (!tokens_.accept("(")) tokens_.fail_for_want_of("a value");
    Expr inner = logic();
    tokens_.expect(")");
    return inner;
}

Expr ExpressionParser::literal() {
    const std::size_t start = tokens_.place();
    const Token& token = tokens_.take();
    Expr expr = node(Expr::Kind::literal, start);
    expr.known = token.kind == Token::Kind::string ? Value::of_string(token.content)
                                                   : Value::parse(token.spelling);
    if (!expr.known) throw Mistake(shown(token.spelling) + " has too many digits");
    return expr;
}

std::optional<Expr> ExpressionParser::call() {
    const std::size_t start = tokens_.place();
    if (tokens_.accept("ISEOF")) return node(Expr::Kind::is_at_end, start);
    constexpr Operator functions[] = {{"STRLEN", Expr::Kind::length},
                                      {"MATCH", Expr::Kind::is_next},
                                      {"UNIQUE", Expr::Kind::unique},
                                      {"INARRAY", Expr::Kind::in_array}};
    const auto* found = std::ranges::find(functions, tokens_.next().spelling, &Operator::first);
    if (found == std::end(functions)) return std::nullopt;
    tokens_.take();
    tokens_.expect("(");
    Expr expr{found->second};
    if (expr.kind == Expr::Kind::unique) {
        do {
            expr.operands.push_back(name());
        } while (tokens_.accept(","));
    } else {
        expr.operands.push_back(value());
    }
    if (expr.kind == Expr::Kind::in_array) {
        tokens_.expect(",");
        expr.operands.push_back(name());
    }
    tokens_.expect(")");
    return completed(std::move(expr), start);
}

}  // namespace judge::ctd
