#include "report/history.hpp"

#include "judging/function_form.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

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

History history_of(const std::string& problem, std::vector<Entry> entries, BoardOrder order,
                   const LanguageTable& languages) {
    const auto attempt_in = [&](const HistoryLine& line) {
        const std::string& source = line.entry.source;
        return Attempt{.language = line.language ? line.language->id : "",
                       .style = std::string(name_of(line.style)),
                       .bytes = source.size(),
                       .chars = count_chars(source)};
    };
    // Nobody knows the order of the undated ones. With the shortest first, none seems to beat
    // another.
    std::ranges::stable_sort(entries, {}, [order](const Entry& entry) {
        return std::pair(std::string_view(entry.submitted), order == BoardOrder::chars
                                                                ? count_chars(entry.source)
                                                                : entry.source.size());
    });
    History history{problem, order};
    for (Entry& entry : entries) {
        const Language* language = languages.find_for_file(entry.file);
        const Style style = is_named_as_function(entry.file) ? Style::function : Style::program;
        history.lines.push_back({std::move(entry), language, style});
    }
    const auto changes = record_changes(converted(history.lines, attempt_in), order);
    for (std::size_t i = 0; i < changes.size(); ++i) history.lines[i].records = changes[i];
    return history;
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
