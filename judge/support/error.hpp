#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace judge {

/// The call, a file or the machine is wrong. The message names the place and the remedy.
class UserError : public std::runtime_error {
public:
    template <typename... Args>
    explicit UserError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The judge or one of a problem's own programs failed. Never a solution's fault.
class JudgeError : public std::runtime_error {
public:
    template <typename... Args>
    explicit JudgeError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace judge
