#pragma once

#include "problem/problem.hpp"

namespace judge {

/// What follows a statement: the limits, rules, cases, points and function forms.
std::string terms_text(const Problem& problem, const LanguageTable& languages);

}  // namespace judge
