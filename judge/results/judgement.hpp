#pragma once

#include "results/result_json.hpp"

// One submission's judging in full, as a server keeps it and as its clients get it: the report of a
// run with one result, and what only a terminal or a page shows of that.
namespace judge {

/// Of the evidence, only the failing case's is kept.
Json judgement_as_json(const RunReport& run);
RunReport read_judgement(const JsonValue& judgement);

}  // namespace judge
