#pragma once

#include "ranking/board.hpp"
#include "workflows/history.hpp"

namespace judge {

enum class Markup { plain, markdown };

/// A table for each problem, under its overall record.
std::string board_text(const std::vector<BoardEntry>& board, BoardOrder order, Markup markup,
                       const LanguageTable& languages);

std::string authors_text(const std::vector<AuthorTotal>& totals, Markup markup);

/// "record: 72 bytes, golf.fn.py in Python 3, by red". `entries` are those of one problem.
std::string record_text(std::span<const BoardEntry> entries, BoardOrder order,
                        const LanguageTable& languages);

/// The ID itself for one that only a server has, and empty for answer files.
std::string language_name(const std::string& id, const LanguageTable& languages);

/// A line for each solution that has no place on the board, with the reason.
std::string unranked_text(const std::vector<SubmissionResult>& results);

/// An accepted solution's rank among its rivals, and its distance from the record. The one that it
/// `replaced` has no rank any more, but may have held that record.
std::string standing_text(const Attempt& accepted, std::vector<Attempt> rivals,
                          const LanguageTable& languages,
                          const std::optional<Attempt>& replaced = {});

std::string history_text(const History& history);

}  // namespace judge
