#pragma once

#include "judging/cases/case_maker.hpp"

// A checktestdata validator describes its inputs so fully that it can also make them.
namespace judge {

bool is_grammar(const JuryProgram& validator);

/// Whether one of the validators is such a one.
bool has_grammar(const CaseMaker& maker);

/// An input that one such validator accepts; the others have yet to see it. Its counts and lengths
/// follow `size`: up to 10 is tiny, and 10^6 reaches the upper bounds. Nothing if the validator
/// gave up, or took over a few seconds.
std::optional<std::string> derive_input(const CaseMaker& maker, Worker& worker, std::uint64_t seed,
                                        std::int64_t size, const std::stop_token& stop);

}  // namespace judge
