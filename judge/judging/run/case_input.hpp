#pragma once

#include "problem/problem.hpp"

// How a case's input reaches a program: on standard input, or as its arguments.
namespace judge {

/// Why the input cannot be given as the problem's arguments. Empty if it can, or need not be.
std::string objection_as_arguments(const RunRules& rules, std::string_view input);

/// None, unless the problem gives its input that way and the language takes arguments. Throws a
/// JuryError for an input that cannot be given so.
Strings input_arguments(const RunRules& rules, const Language& language, std::string_view input);

/// What is left for standard input.
std::string_view standard_input(const RunRules& rules, const Language& language,
                                std::string_view input);

}  // namespace judge
