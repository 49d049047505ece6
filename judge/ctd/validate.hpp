#pragma once

#include "ctd/errors.hpp"
#include "ctd/syntax.hpp"

namespace judge::ctd {

class Tally;

/// Why the input is invalid, such as "line 3: n must be from 1 to 200, not 201". Nothing if it is
/// valid. Throws a Mistake or OutOfSteps.
std::optional<std::string> objection_to(std::string_view input, const Script& script,
                                        Budget& budget, Tally* tally = nullptr);

}  // namespace judge::ctd
