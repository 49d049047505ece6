#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "results/result.hpp"
#include "workspace/entries.hpp"

namespace judge {

/// What a board is sorted by. By time, it still ranks by bytes.
enum class BoardOrder { bytes, time, chars };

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
    const SubmissionResult* result;
    std::size_t size = 0;  ///< in the board's unit
    double slowest_ms = 0;
    Standing in_language = {};  ///< among those of its problem, language and style
    Standing overall = {};      ///< among all of its problem

    /// No other of its language and style is both as short and as fast, and better in one.
    bool is_unbeaten = true;
};

/// An author's best solution to each problem, added up.
struct AuthorTotal {
    std::string author;
    int rank = 1;
    int points = 0;
    std::size_t problems = 0;
    std::size_t records = 0;                             ///< overall ones
    std::map<std::string, const BoardEntry*> best = {};  ///< by problem
};

/// What decides before bytes and time. Less is better, and all are alike in a pass-fail problem.
double points_behind(const SubmissionResult& result);

/// Gives a result the author and the time of its entry, if it has one.
void credit(SubmissionResult& result, const Entry* entry);

/// Whether it is accepted or has points, and is meant to.
bool is_ranked(const SubmissionResult& result);

/// Those solutions by problem, language and style, then by score, then in `order`.
/// The entries point into `results`.
std::vector<BoardEntry> rank(const std::vector<SubmissionResult>& results,
                             BoardOrder order = BoardOrder::bytes);

/// The parts of a board that belong to one problem each.
std::vector<std::span<const BoardEntry>> split_by_problem(const std::vector<BoardEntry>& board);

/// The most points first. Of two with as many, the one who had them first.
std::vector<AuthorTotal> totals_by_author(const std::vector<BoardEntry>& board);

}  // namespace judge
