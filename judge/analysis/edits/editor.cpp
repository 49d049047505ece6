#include "analysis/edits/editor.hpp"

#include <numeric>

namespace judge::edits {
namespace {

bool counts_records(const Counter& counter) {
    return !counter.lists.empty() && counter.lists[0].items == List::Of::records;
}

/// An edit of a single word may have changed one.
void read_counters_again(Layout& layout) {
    for (Counter& counter : layout.counters) {
        if (!counter.place || !counter.lists.empty()) continue;
        const std::string& word = layout.parts[counter.place->part].lines[0][counter.place->word];
        counter.value = whole_number(word).value_or(counter.value);
    }
}

std::vector<std::size_t> items_in_a_circle(std::size_t old_size, std::size_t size) {
    std::vector<std::size_t> picks(size);
    for (std::size_t i = 0; i < size; ++i) picks[i] = i % old_size;
    return picks;
}

}  // namespace

Editor::Editor(const Vocabulary& vocabulary, Daring daring, Dice& dice)
    : vocabulary_(vocabulary), daring_(daring), dice_(dice) {
    const auto add = [&](Edit kind, std::size_t weight, unsigned percent) {
        if (dice.chance(percent)) edits_.insert(edits_.end(), weight, kind);
    };
    const unsigned rough = daring == Daring::cautious ? 100 : dice.one_of({0, 0, 50, 100});
    add(&Editor::refill_a_part, 3, rough);
    add(&Editor::rescale_as_usual, 4, rough);
    add(&Editor::vary_the_first_line, 1, rough);
    if (daring == Daring::cautious) return;
    add(&Editor::redraw_a_column, 4, rough);
    add(&Editor::move_all_values, 2, rough);
    add(&Editor::change_a_word, dice.one_of({2, 6}), 100);
    add(&Editor::add_or_drop_items, 3, 75);
    add(&Editor::add_or_drop_a_word, 2, 75);
    add(&Editor::copy_a_line, 4, 75);
    add(&Editor::reorder, 2, 50);
    add(&Editor::add_or_drop_by_chance, 1, 50);
}

bool Editor::edit(Layout& layout, std::int64_t most_items) {
    most_items_ = most_items;
    bool has_changed = false;
    for (int left = dice_.one_of({1, 1, 1, 2, 2, 3}), tries = 0; left > 0 && tries < 12; ++tries) {
        if (layout.counters.empty()) layout = read_layout(layout.text(), dice_);
        Layout edited = layout;
        if (layout.parts.empty() || !(this->*dice_.one_of(edits_))(edited)) continue;
        layout = std::move(edited);
        read_counters_again(layout);
        has_changed = true;
        --left;
    }
    return has_changed;
}

bool Editor::rescale(Layout& layout, std::int64_t most_items) {
    const bool is_bold = daring_ == Daring::bold;
    const unsigned share_changed = dice_.one_of({50, 100});
    const Counter* before = nullptr;
    std::int64_t change = 0;
    return recount(layout, [&](std::size_t, const Counter& counter) {
        const bool is_small = counter.value <= most_items;
        if (counter.lists.empty()) {  // it may bound the items of a list
            if (!is_bold || dice_.chance(is_small ? 50 : 70)) return counter.value;
            return dice_.between(1, dice_.one_of({1, 3}) * most_items);
        }
        if (counts_records(counter) ? is_small : is_small && !dice_.chance(share_changed))
            return counter.value;
        // Counts that were close, as those of nodes and edges are, often must stay so.
        const bool follows = before && std::abs(before->value - counter.value) <= 1 &&
                             (!is_bold || dice_.chance(50));
        const std::int64_t least = is_bold ? dice_.one_of<std::int64_t>({1, most_items / 2})
                                           : std::min<std::int64_t>(2, counter.value);
        if (!follows) change = dice_.between(least, most_items) - counter.value;
        before = &counter;
        return counter.value + change;
    });
}

bool Editor::grow(Layout& layout, std::int64_t items, std::optional<std::size_t> only) {
    const bool takes_bounds_along = dice_.chance(60);
    const std::int64_t bound = dice_.one_of({1, 1, 10}) * items;
    return recount(layout, [&](std::size_t index, const Counter& counter) {
        if (only) return index == *only ? items : counter.value;
        if (counter.lists.empty())
            return takes_bounds_along && counter.value > 2 ? std::max(counter.value, bound)
                                                           : counter.value;
        return counts_records(counter) ? counter.value : items;
    });
}

bool Editor::cut_down(Layout& layout, std::int64_t most_items) {
    const std::uint64_t where = dice_.one_of<std::uint64_t>({0, dice_.below(1 << 30)});
    const auto window = [&](std::size_t old_size, std::size_t size) {
        std::vector<std::size_t> picks(size);
        std::iota(picks.begin(), picks.end(), where % (old_size - size + 1));
        return picks;
    };
    const std::int64_t items = dice_.between(1 + most_items / 2, most_items);
    for (const std::size_t counter : counters_of_lists(layout)) {
        if (layout.counters.empty()) break;
        if (layout.counters[counter].value > items && !resize(layout, counter, items, window))
            return false;
    }
    return true;
}

bool Editor::recount(Layout& layout, const NewValue& new_value) {
    Layout model = layout;
    for (std::size_t index = 0; index < model.counters.size(); ++index) {
        const Counter& counter = model.counters[index];
        if (!counter.place && counter.lists.empty()) continue;
        const std::int64_t value = new_value(index, counter);
        if (value != counter.value && !resize(layout, index, value, items_in_a_circle))
            return false;
        if (layout.counters.empty()) return true;  // whole records came or went
    }
    if (model.counters.empty()) return false;
    refill(layout, model, {}, daring_, dice_);
    return true;
}

bool Editor::refill_a_part(Layout& layout) {
    const std::size_t part = dice_.below(layout.parts.size());
    if (!layout.parts[part].is_list && !layout.parts[part].is_text) return false;
    Layout model = layout;
    refill(layout, model, part, daring_, dice_);
    return true;
}

/// The other items stay as they are.
bool Editor::add_or_drop_items(Layout& layout) {
    const std::vector<std::size_t> counters = counters_of_lists(layout);
    if (counters.empty()) return false;
    const std::size_t counter = dice_.one_of(counters);
    const std::int64_t count = layout.counters[counter].value;
    const std::int64_t step = dice_.one_of<std::int64_t>({1, 1, 1, 2, count / 2});
    const bool adds = count < most_items_ && dice_.chance(55);
    const std::uint64_t where = dice_.below(1 << 30);
    const std::uint64_t copied = dice_.below(1 << 30);
    const auto pick = [&](std::size_t old_size, std::size_t size) {
        std::vector<std::size_t> picks = items_in_a_circle(old_size, old_size);
        const auto at = picks.begin() + where % (std::min(size, old_size) + 1);
        adds ? picks.insert(at, size - old_size, copied % old_size)
             : picks.erase(at, at + (old_size - size));
        return picks;
    };
    if (!resize(layout, counter, adds ? count + step : count - step, pick)) return false;
    // A mere copy is seldom news, and often not allowed.
    if (adds && dice_.chance(70)) change_a_repeated_word(layout);
    return true;
}

/// On a line that starts with its own count.
bool Editor::add_or_drop_a_word(Layout& layout) {
    Part& part = layout.parts[dice_.below(layout.parts.size())];
    if (!part.has_own_counts || part.is_flat || part.lines.empty()) return false;
    const Strings other = dice_.one_of(part.lines);
    Strings& line = part.lines[dice_.below(part.lines.size())];
    if (line.empty()) return false;
    if (other.size() > 1 && dice_.chance(55)) {
        line.push_back(other[1 + dice_.below(other.size() - 1)]);
    } else if (line.size() > 1) {
        line.erase(line.begin() + 1 + dice_.below(line.size() - 1));
    }
    line[0] = std::to_string(line.size() - 1);
    return true;
}

bool Editor::reorder(Layout& layout) {
    const auto reorder_items = [&](auto& items) {
        if (items.size() < 2) return false;
        const std::uint64_t way = dice_.below(4);
        if (way == 0) std::ranges::reverse(items);
        if (way == 1) dice_.shuffle(items);
        if (way > 1)
            std::swap(items[dice_.below(items.size() - 1)],
                      items[items.size() - 1 - dice_.below(items.size() / 2)]);
        return true;
    };
    Part& part = layout.parts[dice_.below(layout.parts.size())];
    if (part.lines.empty() || !(part.is_list || part.is_text)) return false;
    if (dice_.chance(60) && reorder_items(part.lines)) return true;
    Strings& line = part.lines[dice_.below(part.lines.size())];
    if (part.is_text && !line.empty()) return reorder_items(line[0]);
    return !part.has_own_counts && reorder_items(line);
}

/// Over one of a list, from anywhere in the input or from the vocabulary.
bool Editor::copy_a_line(Layout& layout) {
    const auto any_list = [&]() -> Part& {
        const std::size_t part = dice_.below(layout.parts.size());
        return layout.parts[layout.parts[part].is_list ? part : (part + 1) % layout.parts.size()];
    };
    Part& target = any_list();
    const Part& origin = dice_.chance(50) ? target : any_list();
    if (!target.is_list || target.is_flat || target.lines.empty() || origin.lines.empty())
        return false;
    Strings& line = target.lines[dice_.below(target.lines.size())];
    const bool has_numbers = !line.empty() && parse_number(line[0]);
    const Strings other = !has_numbers && !vocabulary_.words.empty() && dice_.chance(40)
                              ? split_words(dice_.one_of(vocabulary_.words))
                              : dice_.one_of(origin.lines);
    if (other == line || other.empty() || (has_numbers && other.size() != line.size()))
        return false;
    line = other;
    return true;
}

/// For what the layout has misread: some lines or a word come or go, and a number before them
/// follows.
bool Editor::add_or_drop_by_chance(Layout& layout) {
    std::vector<Strings> lines;
    for (Part& part : layout.parts) std::ranges::move(part.lines, std::back_inserter(lines));
    if (lines.empty()) return false;
    const bool adds = dice_.chance(50);
    const auto add_or_drop = [&](auto& items, std::size_t start, std::size_t count) {
        const auto first = items.begin() + start;
        const std::decay_t<decltype(items)> run(first,
                                                first + std::min(count, items.size() - start));
        adds ? items.insert(first, run.begin(), run.end()) : items.erase(first, first + run.size());
    };
    const std::size_t at = dice_.below(lines.size());
    const bool takes_word = !lines[at].empty() && dice_.chance(40);
    const std::size_t counting = takes_word && counts_itself(lines[at])
                                     ? at
                                     : dice_.one_of<std::size_t>({0, dice_.below(at + 1)});
    if (Strings& words = lines[counting]; !words.empty() && dice_.chance(85)) {
        std::string& word = words[counting == at ? 0 : dice_.below(words.size())];
        if (const auto count = whole_number(word)) word = std::to_string(*count + (adds ? 1 : -1));
    }
    takes_word ? add_or_drop(lines[at], lines[at].size() - 1, 1)
               : add_or_drop(lines, at, dice_.one_of({1, 1, 1, 2, 3}));
    layout.parts = {{std::move(lines)}};
    layout.counters.clear();
    return true;
}

}  // namespace judge::edits
