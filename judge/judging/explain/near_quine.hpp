#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Where an output first differs from its source, if only white space sets them apart, which no
/// reader could see. Otherwise it is empty.
std::string near_quine_remark(std::string_view output, std::string_view source);

}  // namespace judge
