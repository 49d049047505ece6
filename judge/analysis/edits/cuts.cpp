#include "analysis/edits/cuts.hpp"

#include <utility>

namespace judge::edits {
namespace {

/// The columns of lists whose values all lie from 0 to a count, in one part or in all.
Column indexes_within(std::int64_t count, Layout& layout, std::optional<std::size_t> only = {}) {
    Column indexes;
    for (std::size_t part = 0; part < layout.parts.size(); ++part) {
        if (only.value_or(part) != part || !layout.parts[part].is_list) continue;
        for (const auto& [key, column] : columns_of(layout.parts[part])) {
            const auto numbers = numbers_in(column);
            if (!numbers || numbers->decimals > 0) continue;
            if (const Range range = range_of(numbers->values);
                range.low >= 0 && range.high <= count)
                append(indexes, column);
        }
    }
    return indexes;
}

bool mend_indexes(Layout& layout, const Counter& before, std::int64_t count, Mending mending) {
    const Column indexes = indexes_within(before.value, layout);
    auto numbers = numbers_in(indexes);
    // Those that its own list still uses, such as the nodes of the edges that are left.
    const auto used = numbers_in(indexes_within(before.value, layout, before.lists[0].part));
    if (!numbers || (mending == Mending::renumbered && !used)) return false;
    const std::int64_t first = std::min<std::int64_t>(range_of(numbers->values).low, 1);
    const Values levels = used ? levels_of(used->values) : Values();
    for (std::int64_t& value : numbers->values) {
        if (mending == Mending::renumbered)
            value = first + static_cast<std::int64_t>(level_of(value, levels));
        value = std::min(value, first + count - 1);
    }
    write_numbers(indexes, *numbers);
    return true;
}

}  // namespace

bool cut_items(Layout& layout, std::size_t counter, std::int64_t start, std::int64_t length,
               Mending mending) {
    const Counter before = layout.counters[counter];
    const auto others = [&](std::size_t, std::size_t size) {
        std::vector<std::size_t> picks(size);
        for (std::size_t i = 0; i < size; ++i) picks[i] = std::cmp_less(i, start) ? i : i + length;
        return picks;
    };
    if (!resize(layout, counter, before.value - length, others)) return false;
    return mending == Mending::none || mend_indexes(layout, before, before.value - length, mending);
}

bool cut_line(Layout& layout, std::size_t line, std::size_t way) {
    std::vector<Strings> lines;
    for (Part& part : layout.parts) std::ranges::move(part.lines, std::back_inserter(lines));
    Column counts;  // the nearest first
    for (std::size_t above = line; above-- > 0;) {
        if (lines[above].size() == lines[line].size() && lines[above].size() > 1 && above > 0)
            continue;
        for (std::string& word : lines[above]) {
            if (whole_number(word) > 0) counts.push_back(&word);
        }
    }
    const auto lower = [](std::string& count) {
        count = std::to_string(whole_number(count).value_or(1) - 1);
    };
    if (way == 0) {
        if (lines[line].size() < 2) return false;
        if (counts_itself(lines[line])) lower(lines[line][0]);
        lines[line].pop_back();
    } else {
        if (way > 1 && way - 2 >= counts.size()) return false;
        if (way > 1) lower(*counts[way % 2 == 0 ? way / 2 - 1 : counts.size() - way / 2]);
        lines.erase(lines.begin() + line);
    }
    layout.parts = {{std::move(lines)}};
    layout.counters.clear();
    return true;
}

Column free_words(Layout& layout) {
    Column words;
    for (const Column& column : free_columns(layout)) append(words, column);
    return words;
}

bool pack_values(Layout& layout, std::int64_t first) {
    Column positive = free_words(layout);
    std::erase_if(positive, [&](const std::string* word) {
        return whole_number(*word).value_or(-1) < first;
    });
    auto numbers = numbers_in(positive);
    if (!numbers) return false;
    const Values levels = levels_of(numbers->values);
    for (std::int64_t& value : numbers->values)
        value = first + static_cast<std::int64_t>(level_of(value, levels));
    write_numbers(positive, *numbers);
    return true;
}

bool level_column(Layout& layout, std::size_t column) {
    const Column words = free_columns(layout).at(column);
    auto numbers = numbers_in(words);
    if (!numbers) return false;
    std::ranges::fill(numbers->values, range_of(numbers->values).low);
    write_numbers(words, *numbers);
    return true;
}

bool simplify_char(Layout& layout, std::size_t position, bool drops) {
    Column words = free_words(layout);
    std::erase_if(words, [](const std::string* word) { return whole_number(*word).has_value(); });
    for (std::string* word : words) {
        if (position >= word->size()) {
            position -= word->size();
            continue;
        }
        if (drops ? word->size() == 1 : parse_number(*word).has_value()) return false;
        word->replace(position, 1, drops ? "" : alphabet_of(words).substr(0, 1));
        return true;
    }
    return false;
}

}  // namespace judge::edits
