#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ctd/value.hpp"

// A checktestdata program as a tree.
namespace judge::ctd {

/// Variables are numbered from 0, in the order in which the program first names them.
using VariableId = std::size_t;

/// Something with a value, or a test.
struct Expr {
    // clang-format off
    enum class Kind {
        literal, variable, length, negate, add, subtract, multiply, divide, remainder, power,
        // The rest are tests.
        less, at_most, greater, at_least, equal, unequal,
        both, either, opposite, is_at_end, is_next, unique, in_array,
    };
    // clang-format on

    Kind kind = Kind::literal;
    std::vector<Expr> operands = {};  ///< of a variable, its indices
    VariableId variable = 0;
    std::string text = {};  ///< as written, less its spaces
    int height = 1;
    bool is_constant = false;
    mutable std::optional<Value> known = {};  ///< a constant's value, once it has been worked out

    bool is_test() const { return kind >= Kind::less; }
};

struct Command;
using Block = std::vector<Command>;

struct Command {
    /// What `arguments` holds is beside each.
    enum class Kind {
        text,       ///< a string; SPACE and NEWLINE are such commands too
        end,        ///< nothing
        integer,    ///< the least and the most
        real,       ///< the same, and for FLOATP the least and the most decimals
        regex,      ///< a pattern
        assertion,  ///< a test
        set,        ///< variables, each followed by its value
        unset,      ///< variables
        repeat,     ///< a count
        loop,       ///< a test
        branch,     ///< a test
    };
    enum class Notation { any, fixed, scientific };

    Kind kind = Kind::end;
    int line = 0;
    std::size_t id = 0;  ///< from 0, so that a table can hold something for each command
    std::vector<Expr> arguments = {};
    std::optional<Expr> target = {};  ///< gets what was read, or counts a loop's rounds
    Notation notation = Notation::any;
    Block body = {};
    Block otherwise = {};
    Block separator = {};

    bool reads_number() const { return kind == Kind::integer || kind == Kind::real; }
    bool reads_value() const { return reads_number() || kind == Kind::regex; }
};

struct Script {
    Block commands;  ///< the last is the EOF that every program implies
    std::size_t command_count = 0;
    std::vector<std::string> variables;  ///< their names
};

/// Throws a Mistake that has its line.
Script parse(std::string_view source);

/// Visits a block and every block within it.
template <typename Visit>
void for_each_block(const Block& block, const Visit& visit) {
    visit(block);
    for (const Command& command : block) {
        for (const Block* inner : {&command.separator, &command.body, &command.otherwise})
            for_each_block(*inner, visit);
    }
}

template <typename Visit>
void for_each_command(const Block& block, const Visit& visit) {
    for_each_block(block, [&](const Block& each) {
        for (const Command& command : each) visit(command);
    });
}

/// Visits an expression and every one within it.
template <typename Visit>
void for_each_part(const Expr& expr, const Visit& visit) {
    visit(expr);
    for (const Expr& operand : expr.operands) for_each_part(operand, visit);
}

}  // namespace judge::ctd
