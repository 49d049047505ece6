#pragma once

#include "cli/command.hpp"

namespace judge::cli {

/// The options that a command takes, in the order of its help.
std::vector<const OptionSpec*> options_of(const Subcommand& command);

/// Reads the words after the command's name. Nothing if they ask for help.
std::optional<Options> parse(const Subcommand& command, const Strings& words);

}  // namespace judge::cli
