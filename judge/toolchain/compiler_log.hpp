#pragma once

#include <string>

namespace judge {

/// The line of a compiler's messages that says what is wrong, without those that lead up to it.
std::string first_error(const std::string& log);

}  // namespace judge
