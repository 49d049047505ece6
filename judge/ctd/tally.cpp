#include "ctd/tally.hpp"

#include <algorithm>

namespace judge::ctd {
namespace {

std::string title_of(const Expr& subject) {
    const bool is_length = subject.kind == Expr::Kind::length;
    return is_length ? "the length of " + subject.operands[0].text : subject.text;
}

/// Whether an ASSERT may keep a value from this end of its range, as `a < b` does.
bool is_cut_off(const std::vector<Limit>& limits, bool is_upper) {
    return std::ranges::any_of(limits, [&](const Limit& limit) {
        return limit.is_upper == is_upper && (limit.is_strict() || limit.bound->is_constant);
    });
}

}  // namespace

Tally::Tally(const Script& script) : watches_(script.command_count) {
    const std::vector<std::vector<Limit>> limits = limits_on_reads(script);
    for_each_command(script.commands, [&](const Command& command) {
        if (command.kind == Command::Kind::assertion) {
            for (const Limit& limit : limits_in(command.arguments[0])) {
                if (!limit.bound->is_constant || limit.is_strict()) continue;
                if (limit.relation != Expr::Kind::equal)
                    watch(command, title_of(*limit.subject), limit);
            }
        }
        if (!command.reads_number()) return;
        const std::string name =
            command.target ? command.target->text
                           : "the number on the validator's line " + std::to_string(command.line);
        for (const bool is_upper : {false, true}) {
            if (is_cut_off(limits[command.id], is_upper)) continue;
            watch(command, name, {nullptr, &command.arguments[is_upper], {}, is_upper});
        }
    });
}

/// Commands with the same name and the same bound count as one. Others must be told apart.
void Tally::watch(const Command& command, const std::string& name, const Limit& limit) {
    End* end = &ends_[name][limit.is_upper];
    for (int other = 2; end->bound && end->bound->text != limit.bound->text; ++other)
        end = &ends_[name + " (range " + std::to_string(other) + ")"][limit.is_upper];
    if (!end->bound) end->bound = limit.bound;
    watches_[command.id].push_back({limit, end});
}

void Tally::note(const Watch& watch, const Value& value, const Value& bound) {
    if (value.is_string()) return;
    End& end = *watch.end;
    end.is_reached |= value == bound;
    if (!end.bound->known) end.bound = watch.limit.bound;  // for its value, if it is a constant
    if (!end.nearest || (watch.limit.is_upper ? *end.nearest < value : value < *end.nearest))
        end.nearest = value;
}

void Tally::note_read(const Command& command, const Range& range, const Value& value) {
    for (const Watch& each : watches_[command.id])
        note(each, value, each.limit.is_upper ? range.high : range.low);
}

void Tally::note_assertion(const Command& command, Interpreter& interpreter) {
    for (const Watch& each : watches_[command.id])
        note(each, interpreter.evaluate(*each.limit.subject),
             interpreter.evaluate(*each.limit.bound));
}

std::string Tally::log() const {
    std::string text;
    for (const auto& [name, ends] : ends_) {
        if (!ends[0].nearest && !ends[1].nearest) continue;
        std::string hits, bounds, values;
        for (const bool is_upper : {false, true}) {
            const End& end = ends[is_upper];
            // An end that nothing bounds cannot be missed.
            if (end.is_reached || !end.bound)
                hits += is_upper ? " max-value-hit" : " min-value-hit";
            const bool is_constant = end.nearest && end.bound->known;
            bounds += " " + (is_constant ? end.bound->known->text()
                             : end.bound ? end.bound->text
                                         : "?");
            values += " " + (is_constant ? end.nearest->text() : "?");
        }
        const std::string label = '"' + name + "\":";
        text += label + hits + "\nconstant-bounds " + label + bounds + "\nvalues " + label +
                values + "\n";
    }
    return text;
}

}  // namespace judge::ctd
