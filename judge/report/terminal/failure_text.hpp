#pragma once

#include <string>

#include "report/hints.hpp"

// A failure as plain lines that are safe to print, with all that is needed to fix it.
namespace judge {

constexpr std::size_t usual_input_lines = 16;

/// The input, the output beside the answer, and stderr. `input_lines` is the most to show of it.
std::string evidence_text(const Evidence& evidence, std::size_t input_lines = usual_input_lines);

/// The input, the output and stderr, where there is no answer.
std::string unanswered_text(const Evidence& evidence);

/// The place and the cause, and then the line itself.
std::string crash_text(const Crash& crash);

/// The evidence of the failing case, or the compiler's messages, then how to repeat it.
std::string failure_text(const SubmissionResult& result, const Hints& hints);

/// The remarks on a solution's source as one line; empty if there are none.
std::string notes_text(const SubmissionResult& result);

}  // namespace judge
