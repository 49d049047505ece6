// Digests of the values that decide a verdict. Each takes its value apart into all its fields, so a
// new field does not compile until it has its place here.

#pragma once

#include "problem/problem.hpp"

namespace judge {

std::string digest_of(const Limits& limits);
std::string digest_of(const RunRules& rules);
std::string digest_of(const CaseSettings& settings);
std::string digest_of(const Grading& grading);

}  // namespace judge
