#include "report/html/document.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/board_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "support/encoding.hpp"

namespace judge::html {

std::string page_of(const std::vector<BoardEntry>& board, BoardOrder order,
                    const std::string& remarks, const LanguageTable& languages) {
    Json data = as_json(board, order);
    auto fields = data["entries"].begin();
    for (const BoardEntry& entry : board) {
        const Attempt& attempt = entry.attempt;
        (*fields++).update(
            {{"name", visible_line(short_name(attempt.problem, attempt.solution))},
             {"language_name", visible_line(language_name(attempt.language, languages))}});
    }
    data["problems"] = converted(split_by_problem(board), [&](std::span<const BoardEntry> entries) {
        return Json{{"name", visible(entries.front().attempt.problem)},
                    {"record", record_text(entries, order, languages)}};
    });
    data["remarks"] = visible(trim(remarks));
    return document("board", data);
}

}  // namespace judge::html
