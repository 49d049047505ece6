#pragma once

#include "analysis/audit/result.hpp"
#include "report/terminal/console.hpp"

// An audit in words, for the terminal and for the other views. Only `print_audit` escapes them.
namespace judge {

/// A change with the rest of the lines that it touches.
struct ChangedLine {
    std::size_t number = 0;
    std::size_t column = 0;  ///< in chars, from 1
    std::string_view before;
    std::string_view old_text;
    std::string_view new_text;
    std::string_view after;

    ChangedLine(const std::string& source, const SourceChange& change);
};

/// "plain.cpp:12:9: comparison `<` to `<=`", or the solution's name if it has no change.
std::string mutant_text(const AuditResult& audit, const Mutant& mutant);

/// What a hole is, in one sentence.
std::string hole_text(const AuditResult& audit, const Hole& hole);

/// One of a MutationResult's.
Finding suspicion_of(const AuditResult& audit, const MissingCase& suspicion);

/// "81 caught, 3 holes, ..."
std::string fates_text(const MutationResult& mutation);

/// Safe to print.
std::string finding_text(const Finding& finding, const Console& console);

/// The checks with their findings, the holes and the survivors, but not the conclusion.
void print_audit(const AuditResult& audit, Console& console);

}  // namespace judge
