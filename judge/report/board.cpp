#include "report/board.hpp"

#include <tuple>

namespace judge {

bool same_contest(const SubmissionResult& a, const SubmissionResult& b) {
    return a.problem == b.problem && a.language == b.language && a.style == b.style;
}

std::vector<BoardEntry> rank(const std::vector<SubmissionResult>& results, BoardOrder order) {
    std::vector<BoardEntry> entries;
    for (const SubmissionResult& result : results) {
        if (result.verdict == Verdict::AC && result.expectation.is_accepted()) {
            entries.push_back({&result});
        }
    }
    for (BoardEntry& entry : entries) {
        const SubmissionResult& own = *entry.result;
        const auto own_score = std::pair(own.bytes, own.slowest_ms());
        for (const BoardEntry& other : entries) {
            if (!same_contest(own, *other.result)) continue;
            const auto score = std::pair(other.result->bytes, other.result->slowest_ms());
            entry.rank += score.first < own_score.first ? 1 : 0;
            if (score < own_score && score.second <= own_score.second) entry.is_unbeaten = false;
        }
    }
    const auto place = [order](const BoardEntry& entry) {
        const SubmissionResult& result = *entry.result;
        return std::tuple(result.problem, result.language, result.style != "program",
                          order == BoardOrder::time ? result.slowest_ms() : 0, result.bytes,
                          result.solution);
    };
    std::sort(entries.begin(), entries.end(),
              [&](const BoardEntry& a, const BoardEntry& b) { return place(a) < place(b); });
    return entries;
}

}  // namespace judge
