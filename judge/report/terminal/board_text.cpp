#include "report/terminal/board_text.hpp"

#include "report/terminal/run_printer.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

constexpr std::string_view legend =
    "◆ no other in its language and style beats it on both size and speed\n";

Table problem_table(std::span<const BoardEntry> entries, const LanguageTable& languages) {
    constexpr int author_column = 4;
    constexpr int score_column = 5;
    const bool is_scored = entries.front().attempt.score.has_value();
    const bool has_authors = std::ranges::any_of(
        entries, [](const BoardEntry& entry) { return !entry.attempt.author.empty(); });
    const auto without_empty_columns = [&](auto row) {
        if (!is_scored) row.erase(row.begin() + score_column);
        if (!has_authors) row.erase(row.begin() + author_column);
        return row;
    };
    Table table(without_empty_columns(std::string("llrllrrrrrrl")));
    table.add(
        without_empty_columns(Strings{"language", "style", "rank", "solution", "author", "score",
                                      "bytes", "chars", "overall", "points", "time"}));
    for (const BoardEntry& entry : entries) {
        const Attempt& attempt = entry.attempt;
        table.add(without_empty_columns(Strings{
            language_name(attempt.language, languages), attempt.style,
            std::to_string(entry.in_language.rank), short_name(attempt.problem, attempt.solution),
            attempt.author, score_text(attempt.score, attempt.max_score),
            with_commas(attempt.bytes), with_commas(attempt.chars),
            std::to_string(entry.overall.rank), with_commas(entry.overall.points),
            duration_text(entry.attempt.time_ms), entry.is_unbeaten ? "◆" : ""}));
    }
    return table;
}

std::string change_text(const HistoryLine& line, BoardOrder order) {
    const auto& [in_language, overall] = line.records;
    const RecordChange& change = overall.is_taken ? overall : in_language;
    if (!change.is_taken) return "";
    const std::string record = overall.is_taken ? "overall record" : "language record";
    return change.gain == 0 ? record : record + ", by " + counted(change.gain, unit_of(order));
}

/// "2026-01-31 09:30"
std::string minute_text(const std::string& submitted) {
    return submitted.empty() ? "undated" : submitted.substr(0, 10) + " " + submitted.substr(11, 5);
}

}  // namespace

std::string language_name(const std::string& id, const LanguageTable& languages) {
    const auto language = std::ranges::find(languages.all(), id, &Language::id);
    return language == languages.all().end() ? id : language->name;
}

std::string record_text(std::span<const BoardEntry> entries, BoardOrder order,
                        const LanguageTable& languages) {
    const BoardEntry& first = *std::ranges::min_element(
        entries, {}, [](const BoardEntry& entry) { return entry.overall.rank; });
    const Attempt& attempt = first.attempt;
    std::string text = fmt::format("record: {}, {}", counted(first.size, unit_of(order)),
                                   short_name(attempt.problem, attempt.solution));
    if (!attempt.language.empty()) text += " in " + language_name(attempt.language, languages);
    if (!attempt.author.empty()) text += ", by " + attempt.author;
    return visible_line(text);
}

std::string board_text(const std::vector<BoardEntry>& board, BoardOrder order, Markup markup,
                       const LanguageTable& languages) {
    std::string text;
    for (const std::span<const BoardEntry> entries : split_by_problem(board)) {
        const std::string problem = visible_line(entries.front().attempt.problem);
        const std::string record = record_text(entries, order, languages);
        const Table table = problem_table(entries, languages);
        text += markup == Markup::markdown
                    ? fmt::format("### {}\n\n{}\n\n{}\n", as_markdown(problem), as_markdown(record),
                                  table.markdown())
                    : fmt::format("{}  {}\n{}\n", problem, record, indented(table.text(), "  "));
    }
    return board.empty() ? "no solution is accepted\n" : text + std::string(legend);
}

std::string authors_text(const std::vector<AuthorTotal>& totals, Markup markup) {
    if (totals.empty()) return "no ranked solution has an author; judge submit records one\n";
    Table table("rlrrr");
    table.add({"rank", "author", "points", "problems", "records"});
    for (const AuthorTotal& total : totals) {
        table.add({std::to_string(total.rank), total.author, with_commas(total.points),
                   with_commas(total.problems), with_commas(total.records)});
    }
    return markup == Markup::markdown ? table.markdown() : table.text();
}

std::string unranked_text(const std::vector<SubmissionResult>& results) {
    Table table("lll");
    for (const SubmissionResult& result : results) {
        if (is_ranked(result)) continue;
        table.add({result.solution, verdict_text(result), std::string(first_line(result.message))});
    }
    const std::string rows = table.text();
    return rows.empty() ? "" : "\nnot ranked\n" + indented(rows, "  ");
}

std::string standing_text(const Attempt& accepted, std::vector<Attempt> rivals,
                          const LanguageTable& languages, const std::optional<Attempt>& replaced) {
    rivals.push_back(accepted);
    const std::vector<BoardEntry> board = rank(rivals);
    const int own_rank = std::ranges::find(board, accepted, &BoardEntry::attempt)->in_language.rank;

    const std::string place =
        fmt::format("rank {} of {} among {} {}s, at {}", own_rank, rivals.size(),
                    language_name(accepted.language, languages), accepted.style,
                    counted(accepted.bytes, "byte"));
    rivals.pop_back();
    if (replaced) rivals.push_back(*replaced);
    if (rivals.empty()) return place + ": it holds the record among them";
    const Attempt best = rank(rivals).front().attempt;
    const std::string name =
        best == replaced ? "the file that it replaced" : short_name(best.problem, best.solution);
    if (best.points_behind() != accepted.points_behind()) {
        return fmt::format("{}: it scores {}, against {} of {}", place,
                           score_text(accepted.score, accepted.max_score),
                           score_text(best.score, best.max_score), name);
    }
    const std::string holder = fmt::format("{} ({})", name, with_commas(best.bytes));
    if (best.bytes == accepted.bytes)
        return fmt::format("{}: it ties the record of {}{}", place, holder,
                           own_rank > 1 && best != replaced ? ", which came first" : "");
    if (best.bytes > accepted.bytes) {
        return fmt::format("{}: the record, {} shorter than {}", place,
                           counted(best.bytes - accepted.bytes, "byte"), holder);
    }
    return fmt::format("{}: {} behind the record of {}", place,
                       counted(accepted.bytes - best.bytes, "byte"), holder);
}

std::string history_text(const History& history) {
    Table table("llllllrrl");
    table.add({"entry", "when (UTC)", "author", "language", "style", "solution", "bytes", "chars"});
    for (const HistoryLine& line : history.lines) {
        const Entry& entry = line.entry;
        table.add({entry.id(), minute_text(entry.submitted), entry.author,
                   line.language ? line.language->name : "", std::string(name_of(line.style)),
                   entry.file, with_commas(entry.source.size()),
                   with_commas(count_chars(entry.source)), change_text(line, history.order)});
    }
    return visible_line(history.problem) + "\n" + indented(table.text(), "  ");
}

}  // namespace judge
