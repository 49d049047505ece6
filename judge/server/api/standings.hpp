#pragma once

#include "server/api/attempts.hpp"

namespace judge::club {

/// The board that a call asks for, by its parameters `problem`, `round`, `sort` and `language`.
/// It is ranked by the same code as that of `judge board`.
struct Standings {
    explicit Standings(const Call& call);
    Standings(const Standings&) = delete;

    Strings problems;
    BoardOrder order;
    std::vector<BoardEntry> board;
    std::vector<AuthorTotal> totals;
    Backlog backlog;
};

BoardOrder measure_in(const Call& call);

}  // namespace judge::club
