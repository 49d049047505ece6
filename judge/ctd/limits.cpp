#include "ctd/limits.hpp"

#include <set>
#include <span>

namespace judge::ctd {
namespace {

const Expr& variable_in(const Expr& subject) {
    return subject.kind == Expr::Kind::length ? subject.operands[0] : subject;
}

Expr::Kind mirrored(Expr::Kind relation) {
    using enum Expr::Kind;
    if (relation == less || relation == greater) return relation == less ? greater : less;
    if (relation == equal) return equal;
    return relation == at_most ? at_least : at_most;
}

void add_limits(const Expr& subject, Expr::Kind relation, const Expr& bound,
                std::vector<Limit>& limits) {
    using enum Expr::Kind;
    if (variable_in(subject).kind != variable) return;
    if (relation != less && relation != at_most)
        limits.push_back({&subject, &bound, relation, false});
    if (relation != greater && relation != at_least)
        limits.push_back({&subject, &bound, relation, true});
}

void add_limits_in(const Expr& test, std::vector<Limit>& limits) {
    if (test.kind == Expr::Kind::both) {
        for (const Expr& operand : test.operands) add_limits_in(operand, limits);
    } else if (test.kind >= Expr::Kind::less && test.kind <= Expr::Kind::equal) {
        add_limits(test.operands[0], test.kind, test.operands[1], limits);
        add_limits(test.operands[1], mirrored(test.kind), test.operands[0], limits);
    }
}

void add_written(const Command& command, std::set<VariableId>& written) {
    if (command.target) written.insert(command.target->variable);
    if (command.kind == Command::Kind::set) {
        for (std::size_t i = 0; i < command.arguments.size(); i += 2)
            written.insert(command.arguments[i].variable);
    }
    for (const Block* inner : {&command.separator, &command.body, &command.otherwise}) {
        for (const Command& each : *inner) add_written(each, written);
    }
}

std::vector<Limit> limits_on(const Expr& target, std::span<const Command> later) {
    std::vector<Limit> limits;
    std::set<VariableId> written;
    for (const Command& command : later) {
        add_written(command, written);
        if (written.contains(target.variable)) break;
        if (command.kind != Command::Kind::assertion) continue;
        for (Limit limit : limits_in(command.arguments[0])) {
            if (variable_in(*limit.subject).text != target.text) continue;
            limit.is_known_ahead = true;
            for_each_part(*limit.bound, [&](const Expr& part) {
                if (part.kind != Expr::Kind::variable) return;
                if (part.text == target.text || written.contains(part.variable))
                    limit.is_known_ahead = false;
            });
            limits.push_back(limit);
        }
    }
    return limits;
}

}  // namespace

std::vector<Limit> limits_in(const Expr& test) {
    std::vector<Limit> limits;
    add_limits_in(test, limits);
    return limits;
}

std::vector<std::vector<Limit>> limits_on_reads(const Script& script) {
    std::vector<std::vector<Limit>> limits(script.command_count);
    for_each_block(script.commands, [&](std::span<const Command> block) {
        for (std::size_t i = 0; i < block.size(); ++i) {
            if (block[i].reads_value() && block[i].target)
                limits[block[i].id] = limits_on(*block[i].target, block.subspan(i + 1));
        }
    });
    return limits;
}

}  // namespace judge::ctd
