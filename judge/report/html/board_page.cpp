#include "report/html/document.hpp"
#include "report/html/page.hpp"
#include "report/html/submission_data.hpp"
#include "report/terminal/board_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/score_text.hpp"
#include "support/encoding.hpp"

namespace judge::html {
namespace {

Json of_board_entry(const BoardEntry& entry, const LanguageTable& languages) {
    const Attempt& attempt = entry.attempt;
    return {{"name", visible_line(short_name(attempt.problem, attempt.solution))},
            {"language", visible_line(language_name(attempt.language, languages))},
            {"style", attempt.style},
            {"author", visible_line(attempt.author)},
            {"submitted", attempt.submitted},
            {"score", score_text(attempt.score, attempt.max_score)},
            {"bytes", attempt.bytes},
            {"chars", attempt.chars},
            {"slowestMs", entry.attempt.time_ms},
            {"rank", entry.in_language.rank},
            {"overallRank", entry.overall.rank},
            {"points", entry.overall.points}};
}

Json of_author(const AuthorTotal& total) {
    return {{"name", visible_line(total.author)},
            {"rank", total.rank},
            {"points", total.points},
            {"problems", total.problems},
            {"records", total.records}};
}

}  // namespace

std::string page_of(const std::vector<BoardEntry>& board, BoardOrder order,
                    const std::string& remarks, const LanguageTable& languages) {
    const auto of_part = [&](std::span<const BoardEntry> entries) {
        return Json{{"name", visible_line(entries.front().attempt.problem)},
                    {"record", record_text(entries, order, languages)},
                    {"entries", converted(entries, [&](const BoardEntry& entry) {
                         return of_board_entry(entry, languages);
                     })}};
    };
    const Json data = {{"unit", unit_of(order)},
                       {"problems", converted(split_by_problem(board), of_part)},
                       {"authors", converted(totals_by_author(board), of_author)},
                       {"remarks", visible(trim(remarks))}};
    return document("board", data);
}

}  // namespace judge::html
