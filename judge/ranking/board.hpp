// Who is ahead, by the rule of golf. These are pure functions, which the board, the history, the
// pages and the server all call.

#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "ranking/attempt.hpp"

namespace judge {

/// What a board is sorted by, after the score. By time or by score alone, it still ranks by bytes.
enum class BoardOrder { bytes, time, chars, score };
inline const Strings board_order_names = {"bytes", "time", "chars", "score"};

/// "byte" or "char"
std::string_view unit_of(BoardOrder order);

/// A place among rivals. The score decides, then the size, then which was submitted first. Only
/// solutions with no such time can share a rank.
struct Standing {
    int rank = 1;
    std::size_t record = 0;  ///< the size of the first
    int points = 0;          ///< 1,000 times the record over its own size; 0 with a lower score
};

struct BoardEntry {
    Attempt attempt;
    std::size_t size = 0;  ///< in the board's unit

    Standing in_language = {};  ///< among those of its problem, language and style
    Standing overall = {};      ///< among all of its problem

    /// From 1, among all of its problem, in the board's own order. No two share a place.
    int place = 1;

    /// No other of its language and style is both as short and as fast, and better in one.
    bool is_unbeaten = true;
};

/// An author's best solution to each problem, added up.
struct AuthorTotal {
    std::string author;
    int rank = 1;
    int points = 0;
    double score = 0;  ///< in the problems where more points are better
    std::size_t problems = 0;
    std::size_t records = 0;                             ///< overall ones
    std::size_t challenges = 0;                          ///< upheld against others, in a club
    std::map<std::string, const BoardEntry*> best = {};  ///< by problem
};

/// By problem, language and style, then by score, then in `order`.
std::vector<BoardEntry> rank(const std::vector<Attempt>& attempts,
                             BoardOrder order = BoardOrder::bytes);

/// The parts of a board that belong to one problem each.
std::vector<std::span<const BoardEntry>> split_by_problem(const std::vector<BoardEntry>& board);

/// The most points first. Of two with as many, the one with the better scores, and then the one who
/// had them first. Those who have only challenges share the last rank.
std::vector<AuthorTotal> totals_by_author(const std::vector<BoardEntry>& board,
                                          std::map<std::string, std::size_t> challenges = {});

/// What an attempt did to a record.
struct RecordChange {
    bool is_taken = false;
    std::size_t gain = 0;  ///< in the board's unit, if it is shorter than the record before it
};

struct RecordChanges {
    RecordChange in_language;
    RecordChange overall;
};

/// For each attempt at one problem, the oldest first. By time or score, that makes the record.
std::vector<RecordChanges> record_changes(const std::vector<Attempt>& attempts, BoardOrder order);

}  // namespace judge
