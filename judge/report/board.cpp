#include "report/board.hpp"

#include <map>
#include <tuple>

namespace judge {
namespace {

/// Ranks the solutions that compete with each other.
void rank_contest(std::vector<BoardEntry>& entries) {
    const auto score = [](const BoardEntry& entry) {
        return std::pair(entry.result->bytes, entry.slowest_ms);
    };
    std::ranges::sort(entries, {}, score);
    // Whatever beats an entry now stands before it, and the first of the fastest there does.
    const BoardEntry* fastest = entries.data();
    for (std::size_t i = 1; i < entries.size(); ++i) {
        BoardEntry& entry = entries[i];
        const BoardEntry& previous = entries[i - 1];
        const bool is_tied = entry.result->bytes == previous.result->bytes;
        entry.rank = is_tied ? previous.rank : static_cast<int>(i) + 1;
        if (entry.slowest_ms < fastest->slowest_ms) fastest = &entry;
        entry.is_unbeaten = score(entry) == score(*fastest);
    }
}

}  // namespace

std::vector<BoardEntry> rank(const std::vector<SubmissionResult>& results, BoardOrder order) {
    using Contest = std::tuple<std::string, std::string, bool>;  // problem, language, is a function
    std::map<Contest, std::vector<BoardEntry>> contests;
    for (const SubmissionResult& result : results) {
        if (result.verdict != Verdict::AC || !result.expectation.is_accepted()) continue;
        contests[{result.problem, result.language, result.style != "program"}].push_back(
            {&result, result.slowest_ms()});
    }
    const auto place = [order](const BoardEntry& entry) {
        return std::tuple(order == BoardOrder::time ? entry.slowest_ms : 0, entry.result->bytes,
                          std::string_view(entry.result->solution));
    };
    std::vector<BoardEntry> board;
    for (auto& [contest, entries] : contests) {
        rank_contest(entries);
        std::ranges::sort(entries, {}, place);
        append(board, entries);
    }
    return board;
}

}  // namespace judge
