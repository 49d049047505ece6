#pragma once

#include <string>

#include "problem/cases.hpp"

namespace judge {

/// For a header: "tolerance 1e-6". Empty if there is none.
std::string tolerance_text(const Tolerances& tolerances);

/// One sentence if a tolerance is so large that it is probably a slip; otherwise empty.
std::string tolerance_warning(const Tolerances& tolerances);

/// The end of a header on the terminal: the tolerance, the line end, and any warning below.
std::string end_of_header(const Tolerances& tolerances);

}  // namespace judge
