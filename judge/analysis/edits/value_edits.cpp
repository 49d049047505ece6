// The editor's changes to numbers and words, which aim at ties, zeros and bounds.

#include "analysis/edits/editor.hpp"

namespace judge::edits {
namespace {

std::int64_t times(std::int64_t value, std::int64_t unit) {
    return std::clamp(value, -largest_number / unit, largest_number / unit) * unit;
}

}  // namespace

std::int64_t Editor::landmark() {
    const bool is_own = !vocabulary_.own_numbers.empty() && dice_.chance(65);
    return dice_.one_of(is_own ? vocabulary_.own_numbers : vocabulary_.round_numbers);
}

/// Within what the cases have there.
bool Editor::vary_the_first_line(Layout& layout) {
    const Counter& counter = layout.counters.empty() ? Counter() : dice_.one_of(layout.counters);
    if (!counter.place || counter.place->part > 0 || !counter.lists.empty()) return false;
    const auto range = vocabulary_.first_line_ranges.find(counter.place->word);
    if (range == vocabulary_.first_line_ranges.end()) return false;
    layout.parts[0].lines[0][range->first] =
        std::to_string(dice_.on_any_scale(range->second.low, range->second.high));
    return true;
}

bool Editor::change_a_word(Layout& layout) {
    return change_a_word_among(free_columns(layout), layout);
}

/// In a line that repeats an earlier one, if any does.
bool Editor::change_a_repeated_word(Layout& layout) {
    if (layout.counters.empty()) layout = read_layout(layout.text(), dice_);
    std::set<Strings> lines;
    std::set<const std::string*> repeated;
    for (const Part& part : layout.parts) {
        for (const Strings& line : part.lines) {
            if (lines.insert(line).second) continue;
            for (const std::string& word : line) repeated.insert(&word);
        }
    }
    std::vector<Column> columns = free_columns(layout);
    for (Column& column : columns)
        std::erase_if(column, [&](const std::string* word) { return !repeated.contains(word); });
    std::erase(columns, Column());
    // What must differ among items, such as a name, tends to come first.
    if (!columns.empty() && dice_.chance(50)) columns = {{columns[0][0]}};
    return change_a_word_among(columns, layout) || change_a_word(layout);
}

bool Editor::change_a_word_among(const std::vector<Column>& columns, const Layout& layout) {
    if (columns.empty()) return false;
    const Column& column = columns[dice_.below(columns.size())];
    const Column& other = dice_.chance(50) ? column : columns[dice_.below(columns.size())];
    const Column word = {dice_.one_of(column)};
    const bool is_row_of_digits =
        word[0]->size() > 2 && alphabet_of(column).find_first_not_of("01") == std::string::npos;
    if (auto numbers = is_row_of_digits && dice_.chance(80) ? std::nullopt : numbers_in(word)) {
        Values others;
        for (const Counter& counter : layout.counters) others.push_back(counter.value);
        if (const auto value = whole_number(*dice_.one_of(other)); value && dice_.chance(70))
            others = {*value};
        numbers->values[0] = value_instead_of(numbers->values[0], numbers->unit(), others);
        write_numbers(word, *numbers);
    } else if (dice_.chance(25)) {
        *word[0] = *dice_.one_of(other);
    } else {
        change_chars(*word[0], alphabet_of(dice_.chance(80) ? column : other));
    }
    return true;
}

std::int64_t Editor::value_instead_of(std::int64_t value, std::int64_t unit, const Values& others) {
    const std::int64_t nudge = dice_.one_of({-1, 0, 0, 1});
    switch (dice_.below(10)) {
        case 0:
        case 1:
            return value + dice_.one_of({-2, -1, -1, 1, 1, 2});
        case 2:
            return unit * dice_.between(value < 0 ? -2 : 0, 3);
        case 3:
            return dice_.one_of({-value, 2 * value, value / 2});
        case 4:
            return (value < 0 ? -1 : 1) * times(landmark(), unit) + nudge;
        case 5:
            return dice_.on_any_scale(0, times(landmark(), unit));
        case 6:
            return dice_.between(0, std::max(2 * std::abs(value), 10 * unit));
        case 7:
            return dice_.between(std::min<std::int64_t>(value, 0), std::max(value, unit));
        default:
            return (others.empty() ? 0 : times(dice_.one_of(others), unit)) + nudge;
    }
}

void Editor::change_chars(std::string& word, const std::string& alphabet) {
    const std::size_t at = dice_.below(word.size());
    const std::size_t run = 1 + dice_.below(word.size() - at);
    switch (dice_.below(10)) {
        case 0:
            word.insert(dice_.below(word.size() + 1), 1, dice_.one_of(alphabet));
            break;
        case 1:
            word.erase(at, word.size() > 1 ? 1 : 0);
            break;
        case 2:
            std::swap(word[at], word[std::min(at + 1, word.size() - 1)]);
            break;
        case 3:
            word = word.substr(at, run);
            break;
        case 4:
            word.insert(at, word.substr(at, std::min<std::size_t>(run, 4)));
            break;
        case 5:
            std::copy_n(std::string(word).begin(), word.size() / 2, word.rbegin());
            break;
        case 6:
            if (!vocabulary_.words.empty())
                word.replace(dice_.one_of<std::size_t>({0, at}),
                             dice_.one_of<std::size_t>({0, run, word.size()}),
                             dice_.one_of(vocabulary_.words));
            break;
        default:
            word[at] = dice_.one_of(alphabet);
    }
}

Range Editor::any_range(const Numbers& numbers) {
    const std::int64_t unit = numbers.unit();
    const Range seen = range_of(numbers.values);
    const std::int64_t width = dice_.one_of({1, 2, 2, 3, 5, 9, 20, 100});
    const std::int64_t top = times(landmark(), unit);
    const std::int64_t floor =
        dice_.one_of({seen.low, std::min(seen.low, unit), std::int64_t{0}, unit});
    const bool is_signed = seen.low < 0 || dice_.chance(5);
    switch (dice_.below(8)) {
        case 0:
            return seen;
        case 1:
            return {seen.low, seen.low + width};
        case 2:
            return {seen.high - width, seen.high};
        case 3:
            return {top - width, top};
        case 4:
            return {is_signed ? -top : floor, top};
        case 5:
            return {floor, dice_.on_any_scale(floor, top)};
        default:
            return is_signed ? Range{-width * unit, width * unit}
                             : Range{floor, floor + width * unit};
    }
}

Values Editor::any_values(std::size_t count, Range range) {
    const std::uint64_t kind = dice_.below(10);
    const std::int64_t usual =
        dice_.one_of({range.low, range.high, dice_.between(range.low, range.high)});
    Values values = kind == 0 ? distinct_values(count, range, dice_) : Values();
    while (values.size() < count) {
        const bool is_usual = kind == 1 || (kind == 2 && dice_.chance(70));
        values.push_back(is_usual    ? usual
                         : kind == 3 ? dice_.one_of({range.low, range.high})
                         : kind == 4 ? dice_.on_any_scale(range.low, range.high)
                                     : dice_.between(range.low, range.high));
    }
    if (dice_.chance(25)) std::ranges::sort(values);
    if (dice_.chance(12)) std::ranges::sort(values, std::greater());
    return values;
}

/// Or a few that stand side by side, such as the coordinates of points.
bool Editor::redraw_a_column(Layout& layout) {
    const std::vector<Column> columns = free_columns(layout);
    if (columns.empty()) return false;
    const std::size_t first = dice_.below(columns.size());
    Column column = columns[first];
    if (first + 1 < columns.size() && dice_.chance(40)) append(column, columns[first + 1]);
    if (auto numbers = numbers_in(column)) {
        numbers->values = any_values(column.size(), any_range(*numbers));
        write_numbers(column, *numbers);
        return true;
    }
    const std::string alphabet = alphabet_of(columns[first]);
    std::string few;
    for (auto left = dice_.between(1, 4); left > 0; --left) few += dice_.one_of(alphabet);
    for (std::string* word : columns[first])
        std::ranges::generate(*word, [&] { return dice_.one_of(few); });
    return true;
}

/// Keeps their order and their ties, and with those most of what makes an input valid.
bool Editor::move_all_values(Layout& layout) {
    const unsigned share = dice_.one_of({50, 100});
    Column all;
    for (const Column& column : free_columns(layout)) {
        if (dice_.chance(share) && numbers_in(column)) append(all, column);
    }
    auto numbers = numbers_in(all);
    if (!numbers) return false;
    const Values levels = levels_of(numbers->values);
    Values moved = distinct_values(levels.size(), any_range(*numbers), dice_);
    std::ranges::sort(moved);
    for (std::int64_t& value : numbers->values) value = moved[level_of(value, levels)];
    write_numbers(all, *numbers);
    return true;
}

bool Editor::magnify(Layout& layout, std::size_t index, std::int64_t ceiling) {
    const std::vector<Column> columns = free_columns(layout);
    auto numbers = index < columns.size() ? numbers_in(columns[index]) : std::nullopt;
    if (!numbers) return false;
    const Values levels = levels_of(numbers->values);
    const std::int64_t top = times(ceiling, numbers->unit());
    if (levels.back() >= top) return false;
    const std::int64_t low = dice_.one_of({levels[0] < 0 ? -top : levels[0], top - top / 10});
    Values moved = distinct_values(levels.size(), {low, top}, dice_);
    std::ranges::sort(moved);
    moved.back() = std::max(moved.back(), top);
    for (std::int64_t& value : numbers->values) value = moved[level_of(value, levels)];
    write_numbers(columns[index], *numbers);
    for (Counter& counter : layout.counters) {
        if (counter.place &&
            &layout.parts[counter.place->part].lines[0][counter.place->word] == columns[index][0])
            counter.value = numbers->values[0];
    }
    return true;
}

}  // namespace judge::edits
