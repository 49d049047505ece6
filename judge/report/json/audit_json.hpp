#pragma once

#include "analysis/audit/result.hpp"
#include "results/result_json.hpp"

namespace judge {

/// The fields of an audit's report. The holes come first among the findings.
Json as_json(const AuditResult& audit);

}  // namespace judge
