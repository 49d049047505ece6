#pragma once

#include <string>
#include <string_view>

#include "support/diagnostic.hpp"

namespace judge::cli {

/// What to type in order to take the advice. Empty for Advice::none.
std::string_view words_for(Advice advice);

/// The error's message, followed by its advice.
std::string with_advice(const Error& error);

/// The same for a report: the advice joins the remedy of the last error.
std::vector<Diagnostic> errors_with_advice(const FileError& error);

}  // namespace judge::cli
