#pragma once

#include "ctd/limits.hpp"

namespace judge::ctd {

/// What a program does with the values that it reads. Whoever writes an input must know that ahead.
struct Roles {
    explicit Roles(const Script& script);

    /// Whether the value that this command reads decides how long the input is.
    bool sets_size(const Command& command) const {
        return command.target && is_size[command.target->variable];
    }

    std::vector<std::vector<Limit>> limits;  ///< by command
    std::vector<bool> is_size;               ///< by variable

    /// By variable, the arrays of a UNIQUE that names it. Empty if none does.
    std::vector<std::vector<VariableId>> unique_with;

    /// The commands that read a count or a string of any length.
    std::vector<std::size_t> sized_commands;

private:
    bool mark_sizes_in(const Expr& expr);
    bool mark_sizes_behind(const Command& command);
    void note_unique(const Expr& test);
};

}  // namespace judge::ctd
