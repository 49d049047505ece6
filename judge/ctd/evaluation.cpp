// The interpreter's values and tests.
#include "ctd/interpreter.hpp"

namespace judge::ctd {

Value Interpreter::evaluate(const Expr& expr) {
    Value value = expr.known ? *expr.known : work_out(expr);
    if (expr.is_constant && !expr.known) expr.known = value;
    // This pays for whatever is done with it next, which for a number may be a long division.
    const std::size_t weight = value.weight();
    budget_.spend(value.is_string() ? weight : weight * weight);
    return value;
}

Value Interpreter::work_out(const Expr& expr) {
    if (expr.kind == Expr::Kind::variable) {
        if (const Value* value = variables_[expr.variable].find(index_of(expr))) return *value;
        throw Mistake(name_of(expr) + " is not set");
    }
    const Value first = evaluate(expr.operands[0]);
    if (expr.kind == Expr::Kind::length) return static_cast<std::int64_t>(first.string().size());
    if (expr.kind == Expr::Kind::negate) return 0 - first;
    return calculate(expr.kind, first, evaluate(expr.operands[1]));
}

Value Interpreter::calculate(Expr::Kind operation, const Value& a, const Value& b) {
    switch (operation) {
        case Expr::Kind::add:
            return a + b;
        case Expr::Kind::subtract:
            return a - b;
        case Expr::Kind::multiply:
            return a * b;
        case Expr::Kind::divide:
            return a / b;
        case Expr::Kind::remainder:
            return a % b;
        default:
            return power(a, b);
    }
}

bool Interpreter::holds(const Expr& test) {
    const std::vector<Expr>& operands = test.operands;
    switch (test.kind) {
        case Expr::Kind::both:
            return holds(operands[0]) && holds(operands[1]);
        case Expr::Kind::either:
            return holds(operands[0]) || holds(operands[1]);
        case Expr::Kind::opposite:
            return !holds(operands[0]);
        case Expr::Kind::is_at_end:
            return is_at_end();
        case Expr::Kind::is_next:
            return is_next_among(evaluate(operands[0]).string());
        case Expr::Kind::in_array:
            return array_of(operands[1]).contains(evaluate(operands[0]));
        case Expr::Kind::unique: {
            std::vector<const Array*> arrays;
            for (const Expr& name : operands)
                budget_.spend(arrays.emplace_back(&array_of(name))->size());
            return are_unique(arrays);
        }
        default:
            return is_ordered(test);
    }
}

bool Interpreter::is_ordered(const Expr& comparison) {
    using enum Expr::Kind;
    const Value left = evaluate(comparison.operands[0]);
    const int order = compare(left, evaluate(comparison.operands[1]));
    const Expr::Kind kind = comparison.kind;
    if (order < 0) return kind == less || kind == at_most || kind == unequal;
    if (order > 0) return kind == greater || kind == at_least || kind == unequal;
    return kind == equal || kind == at_most || kind == at_least;
}

const Array& Interpreter::array_of(const Expr& name) const {
    const Array& array = variables_[name.variable];
    if (array.size() == 0) throw Mistake(name.text + " is not set");
    return array;
}

Index Interpreter::index_of(const Expr& variable) {
    Index index;
    index.reserve(variable.operands.size());
    for (const Expr& operand : variable.operands) index.push_back(integer_from(operand));
    return index;
}

std::string Interpreter::name_of(const Expr& variable) {
    std::string indices;
    for (const Value& value : index_of(variable))
        indices += (indices.empty() ? "[" : ",") + value.text();
    return script_.variables[variable.variable] + indices + (indices.empty() ? "" : "]");
}

}  // namespace judge::ctd
