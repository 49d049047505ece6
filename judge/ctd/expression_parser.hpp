#pragma once

#include <map>
#include <span>

#include "ctd/syntax.hpp"
#include "ctd/tokens.hpp"

namespace judge::ctd {

/// Reads values and tests. A parenthesis may open either, so one grammar covers both, and each
/// operator then checks the sort of its operands.
class ExpressionParser {
public:
    /// It adds each new variable to `names`.
    ExpressionParser(Tokens& tokens, std::vector<std::string>& names)
        : tokens_(tokens), names_(names) {}

    Expr value();
    Expr test();
    Expr variable();  ///< with its indices, if it has any
    Expr name();      ///< a variable without

    using Operator = std::pair<std::string_view, Expr::Kind>;

private:
    using Level = Expr (ExpressionParser::*)();

    Expr logic();
    Expr comparison();
    Expr sum();
    Expr product();
    Expr factor();
    Expr exponent();
    Expr atom();
    Expr literal();
    std::optional<Expr> call();

    /// Operators of one precedence, from left to right.
    Expr chain(std::span<const Operator> operators, Level first, Level later);

    template <typename... Operands>
    Expr node(Expr::Kind kind, std::size_t start, Operands... operands) const;
    Expr completed(Expr expr, std::size_t start) const;

    Tokens& tokens_;
    std::vector<std::string>& names_;
    std::map<std::string_view, VariableId> ids_;
    int depth_ = 0;
};

}  // namespace judge::ctd
