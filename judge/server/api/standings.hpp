#pragma once

#include "ranking/board.hpp"
#include "server/api/attempts.hpp"
#include "server/store/jobs.hpp"

namespace judge::club {

/// An author's total, with what only a club has.
struct PersonTotal : AuthorTotal {
    std::size_t challenges = 0;  ///< upheld against others
};

/// The board that a call asks for, by its parameters `problem`, `round`, `sort` and `language`.
/// It is ranked by the same code as that of `judge board`.
class Standings {
public:
    explicit Standings(const Call& call);
    Standings(const Standings&) = delete;

    const StoredSubmission& attempt_of(const BoardEntry& entry) const {
        return *std::ranges::find(attempts_, entry.attempt.id, &StoredSubmission::id);
    }

    Strings problems;
    BoardOrder order = BoardOrder::bytes;
    std::vector<BoardEntry> board;
    std::vector<PersonTotal> totals;
    Backlog backlog;

private:
    void add_up(const std::map<std::string, std::size_t>& challenges);

    std::vector<StoredSubmission> attempts_;
};

BoardOrder measure_in(const Call& call);

}  // namespace judge::club
