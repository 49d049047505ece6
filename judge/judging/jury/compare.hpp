#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace judge {

struct Difference {
    std::string reason;
    std::size_t in_answer = 0;  ///< byte offsets of the first difference
    std::size_t in_output = 0;
};

/// Nothing if the output is right.
std::optional<Difference> compare(std::string_view answer, std::string_view output,
                                  const Comparison& how);

}  // namespace judge
