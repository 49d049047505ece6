#pragma once

#include "problem/problem.hpp"

namespace judge {

/// The statements among some files: STEM.LANGUAGE.md, .tex or .pdf, and STEM.md and so on for
/// English. Of several in one language, the first form in that order is taken.
std::vector<StatementSource> statements_among(const std::vector<fs::path>& files,
                                              const std::string& stem);

}  // namespace judge
