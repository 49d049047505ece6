#pragma once

#include "analysis/audit/result.hpp"
#include "report/terminal/console.hpp"

// What an audit comes to, in a line that claims no more than was tried.
namespace judge {

std::string audit_conclusion(const AuditResult& audit);
std::string audit_conclusion(const ContestAudit& contest);

Tone tone_of(const AuditResult& audit);

/// A row for each problem, and the conclusion.
void print_contest_audit(const ContestAudit& contest, Console& console);

}  // namespace judge
