#pragma once

#include "ranking/board.hpp"
#include "workspace/entries.hpp"

// How a problem's records fell. It goes by size alone, and judges nothing.
namespace judge {

struct HistoryLine {
    Entry entry;
    const Language* language = nullptr;  ///< null if the table no longer has it
    Style style = Style::program;
    RecordChanges records = {};
};

struct History {
    std::string problem;
    BoardOrder order = BoardOrder::bytes;
    std::vector<HistoryLine> lines = {};  ///< the oldest first; those with no time, by size
};

History history_of(const std::string& problem, std::vector<Entry> entries, BoardOrder order,
                   const LanguageTable& languages);

}  // namespace judge
