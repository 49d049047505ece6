#pragma once

#include "report/board.hpp"
#include "toolchain/language.hpp"

namespace judge {

std::string board_text(const std::vector<BoardEntry>& board, const LanguageTable& languages);
std::string board_markdown(const std::vector<BoardEntry>& board, const LanguageTable& languages);

/// A line for each solution that has no place on the board, with the reason.
std::string unranked_text(const std::vector<SubmissionResult>& results);

/// An accepted solution's rank among its rivals, and its distance from the record.
std::string standing_text(const SubmissionResult& accepted,
                          const std::vector<SubmissionResult>& rivals,
                          const LanguageTable& languages);

}  // namespace judge
