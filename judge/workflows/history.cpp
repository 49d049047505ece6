#include "workflows/history.hpp"

#include "judging/function_form.hpp"
#include "support/encoding.hpp"

namespace judge {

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

}  // namespace judge
