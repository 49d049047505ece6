#pragma once

#include "judging/jury/jury_program.hpp"

// Inputs that a package does not store, but says how to make.
namespace judge {

/// From the cache, or else by running the generator. Throws a JuryError if that fails.
std::string scripted_input(const JuryProgram& generator, const ScriptedInput::Call& call,
                           Worker& worker, const Limits& limits, const Cache& cache);

/// Throws a JuryError unless the bytes have the stated SHA-256, if one is stated. `half` is
/// "input" or "answer".
void verify_checksum(const Case& test, std::string_view half, std::string_view bytes,
                     const std::string& stated);

}  // namespace judge
