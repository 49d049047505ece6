#pragma once

#include <string>

#include "analysis/audit/result.hpp"
#include "analysis/search/slowest.hpp"
#include "analysis/search/stress.hpp"
#include "analysis/timing/bench.hpp"
#include "ranking/board.hpp"
#include "results/diff.hpp"
#include "results/result_json.hpp"
#include "results/run_json.hpp"
#include "workflows/history.hpp"

// docs/reference.md describes these formats. Fields may be added, but never changed or removed.
namespace judge {

/// What a server builds on.
Json as_json(const std::vector<BoardEntry>& board, BoardOrder order);

std::string report_text(const char* kind, Json fields);

std::string json_of(const RunReport& run);
std::string json_of(const std::vector<BoardEntry>& board, BoardOrder order);
std::string json_of(const History& history);
std::string json_of(const StressResult& stress);
std::string json_of(const SlowestResult& slowest);
std::string json_of(const AuditResult& audit);
std::string json_of(const BenchResult& bench);
std::string json_of(const std::vector<Change>& changes);
std::string json_of(const std::vector<Problem>& problems);
std::string json_of(const Check& check);

}  // namespace judge
