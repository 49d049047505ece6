#pragma once

#include <string>
#include <string_view>

#include "support/error.hpp"

namespace judge::cli {

/// What to type in order to take the advice. Empty for Advice::none.
std::string_view words_for(Advice advice);

/// The error's message, followed by its advice.
std::string with_advice(const Error& error);

}  // namespace judge::cli
