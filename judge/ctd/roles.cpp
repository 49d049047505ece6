#include "ctd/roles.hpp"

namespace judge::ctd {

Roles::Roles(const Script& script)
    : limits(limits_on_reads(script)),
      is_size(script.variables.size()),
      unique_with(script.variables.size()) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for_each_command(script.commands,
                         [&](const Command& command) { has_grown |= mark_sizes_behind(command); });
    }
    for_each_command(script.commands, [&](const Command& command) {
        if (command.kind == Command::Kind::assertion) note_unique(command.arguments[0]);
        if (command.kind == Command::Kind::regex || (command.reads_number() && sets_size(command)))
            sized_commands.push_back(command.id);
    });
}

/// Returns whether any of them is news.
bool Roles::mark_sizes_in(const Expr& expr) {
    bool is_news = false;
    for_each_part(expr, [&](const Expr& part) {
        if (part.kind != Expr::Kind::variable) return;
        is_news |= !is_size[part.variable];
        is_size[part.variable] = true;
    });
    return is_news;
}

bool Roles::mark_sizes_behind(const Command& command) {
    const std::vector<Expr>& arguments = command.arguments;
    bool is_news = false;
    if (command.kind == Command::Kind::repeat) return mark_sizes_in(arguments[0]);
    if (command.kind == Command::Kind::loop) {
        // `i < n` counts rounds, where `x != 0` only waits for a last value.
        for (const Limit& limit : limits_in(arguments[0])) {
            if (limit.relation != Expr::Kind::equal) is_news |= mark_sizes_in(*limit.subject);
        }
    }
    if (command.kind == Command::Kind::set) {
        for (std::size_t i = 0; i < arguments.size(); i += 2) {
            if (is_size[arguments[i].variable]) is_news |= mark_sizes_in(arguments[i + 1]);
        }
    }
    // A size can be small under any upper bound, but not over any lower one.
    if (command.reads_number() && sets_size(command)) is_news |= mark_sizes_in(arguments[0]);
    for (const Limit& limit : limits[command.id]) {
        if (!limit.is_upper && limit.is_on_length()) is_news |= mark_sizes_in(*limit.bound);
    }
    return is_news;
}

void Roles::note_unique(const Expr& test) {
    if (test.kind == Expr::Kind::both) {
        for (const Expr& operand : test.operands) note_unique(operand);
    }
    if (test.kind != Expr::Kind::unique) return;
    std::vector<VariableId> group;
    group.reserve(test.operands.size());
    for (const Expr& name : test.operands) group.push_back(name.variable);
    for (const VariableId id : group) {
        // Fewer arrays make the stricter demand.
        if (unique_with[id].empty() || group.size() < unique_with[id].size())
            unique_with[id] = group;
    }
}

}  // namespace judge::ctd
