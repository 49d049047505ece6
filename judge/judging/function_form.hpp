#pragma once

#include "judging/machine.hpp"
#include "problem/problem.hpp"

// Submissions that are a function, which a driver of the problem's calls. docs/reference.md gives
// the rules that tell one from a whole program.
namespace judge {

/// Null if the problem has no function form in this language.
const FunctionForm* find_form(const Problem& problem, const Language& language);

/// Nothing for a whole program. Throws a FileError for a function that has no form.
fs::path driver_for(const Problem& problem, const Language& language, Style style);

bool is_named_as_function(const fs::path& file);

/// Tells the style of a source that nobody has stated one for. It may compile and run it.
Style detect_style(const Problem& problem, const Source& source, Builder& builder, Worker& worker,
                   const std::stop_token& stop);

}  // namespace judge
