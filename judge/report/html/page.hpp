#pragma once

#include <string>

#include "analysis/audit/result.hpp"
#include "analysis/search/stress.hpp"
#include "analysis/timing/bench.hpp"
#include "ranking/board.hpp"
#include "report/hints.hpp"

// Pages that need no network and no server.
namespace judge::html {

std::string page_of(const RunReport& run, const Hints& hints);
std::string page_of(const ContestAudit& contest);
std::string page_of(const BenchResult& bench, const Hints& hints);

/// The remarks say what was not ranked, and why.
std::string page_of(const std::vector<BoardEntry>& board, BoardOrder order,
                    const std::string& remarks, const LanguageTable& languages);

/// `run` holds the same result as a run of one case. The remarks say what became of the failure.
std::string page_of(const StressResult& stress, const RunReport& run, const Strings& remarks,
                    const Hints& hints);

}  // namespace judge::html
