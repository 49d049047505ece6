#pragma once

#include "statement/statement.hpp"

namespace judge {

/// Its title and its text, with the samples that it places itself, in lines of at most this many
/// columns where they can be broken. It is safe to print, as is the next.
std::string statement_text(const statement::Statement& statement, std::size_t width);

/// The samples that follow it.
std::string other_samples_text(const statement::Statement& statement);

}  // namespace judge
