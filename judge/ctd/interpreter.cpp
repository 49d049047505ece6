#include "ctd/interpreter.hpp"

namespace judge::ctd {

Interpreter::Interpreter(const Script& script, Budget& budget)
    : budget_(budget),
      variables_(script.variables.size()),
      script_(script),
      regexes_(script.command_count) {}

void Interpreter::run() try { run_block(script_.commands); } catch (Mistake& mistake) {
    mistake.line = line_;
    throw;
}

void Interpreter::run_block(const Block& block) {
    for (const Command& command : block) execute(command);
}

void Interpreter::execute(const Command& command) {
    budget_.spend();
    line_ = command.line;
    const std::vector<Expr>& arguments = command.arguments;
    switch (command.kind) {
        case Command::Kind::text:
            return on_text(evaluate(arguments[0]).string());
        case Command::Kind::end:
            return on_end();
        case Command::Kind::integer:
            return keep(command, on_integer(command, {integer_from(arguments[0]),
                                                      integer_from(arguments[1])}));
        case Command::Kind::real: {
            const Range range{evaluate(arguments[0]), evaluate(arguments[1])};
            std::optional<Range> decimals;
            if (arguments.size() > 2) decimals = decimals_of(command);
            return keep(command, on_float(command, range, decimals));
        }
        case Command::Kind::regex:
            return keep(command, on_regex(command, regex_of(command)));
        case Command::Kind::assertion:
            return on_assertion(command, holds(arguments[0]));
        case Command::Kind::set:
            for (std::size_t i = 0; i < arguments.size(); i += 2) {
                Value value = evaluate(arguments[i + 1]);
                variables_.set(arguments[i].variable, index_of(arguments[i]), std::move(value));
            }
            return;
        case Command::Kind::unset:
            for (const Expr& name : arguments) variables_.unset(name.variable);
            return;
        case Command::Kind::repeat:
        case Command::Kind::loop:
            return run_loop(command);
        case Command::Kind::branch:
            return run_block(holds(arguments[0]) ? command.body : command.otherwise);
    }
}

void Interpreter::run_loop(const Command& loop) {
    const bool is_counted = loop.kind == Command::Kind::repeat;
    const Value count = is_counted ? integer_from(loop.arguments[0]) : 0;
    if (!Range{0, std::numeric_limits<std::uint32_t>::max()}.has(count))
        throw Mistake("a count must be from 0 to 2^32 - 1, not " + count.text());
    for (std::int64_t round = 0;; ++round) {
        budget_.spend();
        line_ = loop.line;
        keep(loop, round);
        if (is_counted ? count == round : !goes_on(loop, round)) return;
        run_round(loop, round, *count.small());
    }
}

bool Interpreter::goes_on(const Command& loop, std::int64_t /*done*/) {
    return holds(loop.arguments[0]);
}

void Interpreter::run_round(const Command& loop, std::int64_t round, std::int64_t /*count*/) {
    if (round > 0) run_block(loop.separator);
    run_block(loop.body);
}

void Interpreter::keep(const Command& command, Value value) {
    if (!command.target) return;
    variables_.set(command.target->variable, index_of(*command.target), std::move(value));
}

Value Interpreter::integer_from(const Expr& expr) {
    Value value = evaluate(expr);
    if (!value.is_integer()) throw Mistake(expr.text + " is not an integer");
    return value;
}

Range Interpreter::decimals_of(const Command& command) {
    Range decimals{integer_from(command.arguments[2]), integer_from(command.arguments[3])};
    if (decimals.low < 0 || decimals.high < 0) throw Mistake("a number of decimals is negative");
    return decimals;
}

const Regex& Interpreter::regex_of(const Command& command) {
    const Value pattern = evaluate(command.arguments[0]);
    auto& last = regexes_[command.id];
    if (!last || last->first != pattern.string())
        last.emplace(pattern.string(), parse_regex(pattern.string()));
    return last->second;
}

}  // namespace judge::ctd
