#pragma once

#include "ctd/errors.hpp"
#include "ctd/syntax.hpp"

namespace judge::ctd {

constexpr std::size_t max_generated_bytes = 8'000'000;

/// A valid input, the same for the same seed and size. Its counts and lengths are at most about
/// `size`, where the program allows that. Nothing if the attempts or the steps run out.
std::optional<std::string> generate(const Script& script, std::uint64_t seed, std::int64_t size,
                                    Budget& budget, std::size_t max_bytes = max_generated_bytes);

}  // namespace judge::ctd
