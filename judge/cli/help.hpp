#pragma once

#include "cli/command.hpp"

// The help and the manual page are both made from the commands, so neither can fall behind.
namespace judge::cli {

std::string overview(const std::vector<Subcommand>& commands);
std::string help_on(const Subcommand& command);

/// In roff.
std::string manual_page(const std::vector<Subcommand>& commands);

}  // namespace judge::cli
