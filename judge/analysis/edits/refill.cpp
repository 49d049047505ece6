#include "analysis/edits/refill.hpp"

#include <set>

namespace judge::edits {
namespace {

/// A column of numbers as it was, and the one that is to be like it.
struct Redrawn {
    Column column;
    Numbers model;
    Range range;
    Values values = {};
};

bool are_distinct(const Values& values) {
    return levels_of(values).size() == values.size();
}

/// As in a list of parents.
bool stay_below_their_places(const Values& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] > values[0] + static_cast<std::int64_t>(i)) return false;
    }
    return values[0] <= 1;
}

template <typename Test>
bool holds_in_each_row(const Values& left, const Values& right, Test test) {
    return std::ranges::equal(left, right, test);
}

class Refiller {
public:
    Refiller(Layout& layout, Layout& model, Daring daring, Dice& dice)
        : layout_(layout), model_(model), is_bold_(daring == Daring::bold), dice_(dice) {}

    void refill(std::size_t index) {
        Part& part = layout_.parts[index];
        const Columns models = columns_of(model_.parts[index]);
        look_back_from(index);
        if (part.has_own_counts && !part.is_flat && !models.empty() &&
            draw_sets(part, model_.parts[index], models.begin()->second))
            return;
        std::map<std::array<std::size_t, 3>, std::vector<Redrawn>> tables;
        for (auto& [key, column] : columns_of(part)) {
            const auto model = models.find(key);
            if (model == models.end()) continue;
            if (auto numbers = part.is_text ? std::nullopt : numbers_in(model->second)) {
                const Range range = range_like(*numbers);
                auto& table = tables[{key.first, column.size(), model->second.size()}];
                table.push_back({std::move(column), std::move(*numbers), range});
            } else if (part.is_text ||
                       (part.is_flat && part.lines.size() > 1 && model->second[0]->size() == 1)) {
                draw_chars(column, model->second);
            } else {
                draw_words(column, model->second);
            }
        }
        for (auto& [shape, table] : tables) {
            draw_table(table);
            for (Redrawn& one : table)
                write_numbers(one.column, {std::move(one.values), one.model.decimals});
        }
    }

private:
    /// A few items show a trait by chance as often as by rule.
    bool keeps(bool trait, std::size_t items) {
        return trait && (!is_bold_ || dice_.chance(items >= 6 ? 95 : 65));
    }

    /// Notes the last few counters before a part.
    void look_back_from(std::size_t part) {
        constexpr std::size_t most = 6;
        for (; seen_ < model_.counters.size(); ++seen_) {
            const auto& place = model_.counters[seen_].place;
            if (place && place->part >= part) break;
            if (place) recent_.push_back(seen_);
            if (recent_.size() > most) recent_.erase(recent_.begin());
        }
    }

    /// Numbers that stay within a counter follow it.
    Range range_like(const Numbers& model) {
        const Range seen = range_of(model.values);
        std::vector<std::size_t> bounds = recent_;
        std::erase_if(bounds, [&](std::size_t i) { return model_.counters[i].value < seen.high; });
        if (bounds.empty() || seen.low < 0 || model.decimals > 0 || (is_bold_ && dice_.chance(15)))
            return seen;
        const auto value_of = [&](std::size_t i) { return model_.counters[i].value; };
        const std::size_t bound = is_bold_ && dice_.chance(40)
                                      ? dice_.one_of(bounds)
                                      : std::ranges::min(bounds, {}, value_of);
        const bool starts_at_0 = seen.low == 0 && seen.high < value_of(bound);
        return {std::min<std::int64_t>(seen.low, 1),
                layout_.counters[bound].value - (starts_at_0 ? 1 : 0)};
    }

    Values values_like(const Values& model, std::size_t count, Range range) {
        const auto has = [&](bool trait) { return keeps(trait, model.size()); };
        Values values;
        if (has(stay_below_their_places(model))) {
            const std::int64_t reach = dice_.one_of<std::int64_t>({0, 2, INT32_MAX, INT32_MAX});
            for (std::int64_t top = model[0]; values.size() < count; ++top)
                values.push_back(
                    dice_.between(std::max(model[0], top - reach), std::min(top, range.high)));
        } else if (has(are_distinct(model))) {
            values = distinct_values(count, range, dice_);
        } else {
            if (is_bold_ && dice_.chance(25))
                range.high = std::min(range.high, range.low + dice_.between(1, 3));
            while (values.size() < count) values.push_back(dice_.between(range.low, range.high));
        }
        if (has(std::ranges::is_sorted(model))) {
            std::ranges::sort(values);
        } else if (has(std::ranges::is_sorted(model, std::greater()))) {
            std::ranges::sort(values, std::greater());
        }
        return values;
    }

    /// Lines of different numbers after their count, such as the neighbours of each node. False if
    /// the words are no whole numbers.
    bool draw_sets(Part& part, const Part& model, const Column& words) {
        const auto numbers = numbers_in(words);
        if (!numbers || numbers->decimals > 0) return false;
        const Range range = range_like(*numbers);
        std::int64_t own = range.low;
        const bool has_loops = std::ranges::any_of(model.lines, [&](const Strings& line) {
            return !line.empty() &&
                   std::count(line.begin() + 1, line.end(), std::to_string(own++)) > 0;
        });
        const std::int64_t usual = std::ssize(words) / std::ssize(model.lines);
        const std::int64_t most = std::min(usual + dice_.between(0, 2), range.high - range.low + 1);
        const std::int64_t fewest =
            std::ranges::min(
                converted(model.lines, [](const Strings& line) { return std::ssize(line); })) -
            1;
        own = range.low;
        for (Strings& line : part.lines) {
            Values values = distinct_values(
                dice_.between(std::clamp<std::int64_t>(fewest, 0, 1), most), range, dice_);
            if (!has_loops) std::erase(values, own++);
            line = converted(values, [](std::int64_t value) { return std::to_string(value); });
            line.insert(line.begin(), std::to_string(values.size()));
        }
        return true;
    }

    /// The columns have one height.
    void draw_table(std::vector<Redrawn>& table) {
        const std::size_t rows = table[0].model.values.size();
        if (table.size() > 1 && draw_as_one_sequence(table)) return;
        for (Redrawn& one : table)
            one.values = values_like(one.model.values, one.column.size(), one.range);
        if (table.size() < 2) return;
        if (keeps(is_graph(table[0], table[1]), rows)) {
            draw_graph(table[0], table[1]);
        } else if (keeps(have_distinct_pairs(table[0].model.values, table[1].model.values), rows)) {
            part_repeated_pairs(table[0].values, table[1].values);
        }
        for (std::size_t i = 0; i + 1 < table.size(); ++i) {
            if (!keeps(holds_in_each_row(table[i].model.values, table[i + 1].model.values,
                                         std::less_equal()),
                       rows))
                continue;
            for (std::size_t row = 0; row < table[i].values.size(); ++row) {
                if (table[i].values[row] > table[i + 1].values[row])
                    std::swap(table[i].values[row], table[i + 1].values[row]);
            }
        }
    }

    /// Such as intervals that follow each other. False if the model is not like that.
    bool draw_as_one_sequence(std::vector<Redrawn>& table) {
        Values model;
        for (std::size_t row = 0; row < table[0].model.values.size(); ++row) {
            for (const Redrawn& one : table) model.push_back(one.model.values[row]);
        }
        if (!keeps(std::ranges::is_sorted(model) && model.size() > table.size(), model.size()))
            return false;
        Values values = distinct_values(table.size() * table[0].column.size(),
                                        {table[0].range.low, table.back().range.high}, dice_);
        std::ranges::sort(values);
        for (std::size_t i = 0; i < values.size(); ++i)
            table[i % table.size()].values.push_back(values[i]);
        return true;
    }

    static bool is_graph(const Redrawn& from, const Redrawn& to) {
        const Range ends = {std::min(from.range.low, to.range.low),
                            std::max(from.range.high, to.range.high)};
        return ends.low >= 0 && ends.high > ends.low &&
               ends.high <= std::int64_t{max_edited_bytes} / 8 &&
               holds_in_each_row(from.model.values, to.model.values, std::not_equal_to());
    }

    /// A tree as far as the edges reach, and then more. None is a loop or, if that can be helped, a
    /// repeat. So it suits problems on trees, on connected graphs and on any graph.
    void draw_graph(Redrawn& from, Redrawn& to) {
        const std::int64_t low = std::min(from.range.low, to.range.low);
        const std::int64_t high = std::max(from.range.high, to.range.high);
        const std::int64_t last = std::min(high - low, 2 * std::ssize(from.values));
        Values names = distinct_values(last + 1, {low, high}, dice_);
        if (dice_.chance(30)) std::ranges::sort(names);
        const std::int64_t reach = dice_.one_of<std::int64_t>({1, 3, last, last, last, 0});
        const bool is_connected = last <= std::ssize(from.values) && dice_.chance(90);
        std::set<std::pair<std::int64_t, std::int64_t>> edges;
        for (std::int64_t row = 0; row < std::ssize(from.values); ++row) {
            std::int64_t child = row + 1;
            std::int64_t parent =
                reach == 0 ? 0 : dice_.between(std::max<std::int64_t>(0, child - reach), row);
            for (int tries = 0; (child > last || !is_connected) && tries < 20; ++tries) {
                child = dice_.between(1, last);
                parent = dice_.between(0, child - 1);
                if (!edges.contains({parent, child})) break;
                child = last + 1;
            }
            child = std::min(child, last);
            edges.emplace(parent, child);
            from.values[row] = names[parent];
            to.values[row] = names[child];
        }
        const unsigned turned = dice_.one_of({0, 50, 50});
        for (std::size_t row = 0; row < from.values.size(); ++row) {
            if (dice_.chance(turned)) std::swap(from.values[row], to.values[row]);
        }
    }

    static bool have_distinct_pairs(const Values& left, const Values& right) {
        std::set<std::pair<std::int64_t, std::int64_t>> pairs;
        return holds_in_each_row(left, right,
                                 [&](auto a, auto b) { return pairs.emplace(a, b).second; });
    }

    void part_repeated_pairs(Values& left, Values& right) {
        std::set<std::pair<std::int64_t, std::int64_t>> pairs;
        for (std::size_t row = 0; row < left.size(); ++row) {
            for (std::int64_t step = 1; !pairs.emplace(left[row], right[row]).second; step *= 2)
                (dice_.chance(50) ? left : right)[row] += dice_.between(1, step);
        }
    }

    /// A character that the model has just once, such as the start of a maze, stays so.
    void draw_chars(const Column& column, const Column& model) {
        std::string all;
        for (const std::string* word : model) all += *word;
        std::string singles = alphabet_of(model);
        const bool keeps_singles = keeps(model.size() > 1, all.size());
        std::erase_if(singles,
                      [&](char c) { return !keeps_singles || std::ranges::count(all, c) > 1; });
        std::string common = dice_.chance(50) ? all : alphabet_of(model);
        std::erase_if(common, [&](char c) { return contains(singles, c); });
        if (common.empty()) return;
        if (dice_.chance(40))
            common = {dice_.one_of(common), dice_.one_of(common), dice_.one_of(common)};
        for (std::string* word : column)
            std::ranges::generate(*word, [&] { return dice_.one_of(common); });
        for (const char single : singles) {
            std::string& word = *dice_.one_of(column);
            word[dice_.below(word.size())] = single;
        }
    }

    /// Names that an earlier list introduced are taken from that. Other words repeat, or are new.
    void draw_words(const Column& column, const Column& model) {
        std::set<std::string> old;
        for (const std::string* word : model) old.insert(*word);
        Strings choices(old.begin(), old.end());
        const bool refers = std::ranges::includes(old_names_, old) && !names_.empty();
        if (refers || !keeps(old.size() == model.size() && old.size() > 1, old.size())) {
            for (std::string* word : column) *word = dice_.one_of(refers ? names_ : choices);
            return;
        }
        const std::string alphabet = alphabet_of(model);
        std::set<std::string> taken;
        for (std::string* word : column) {
            for (*word = dice_.one_of(choices); !taken.insert(*word).second;) {
                if (dice_.chance(20)) word->push_back(' ');
                (*word)[word->ends_with(' ') ? word->size() - 1 : dice_.below(word->size())] =
                    dice_.one_of(alphabet);
            }
        }
        old_names_ = std::move(old);
        names_.assign(taken.begin(), taken.end());
    }

    Layout& layout_;
    Layout& model_;
    bool is_bold_;
    Dice& dice_;
    std::size_t seen_ = 0;
    std::vector<std::size_t> recent_;
    std::set<std::string> old_names_;
    Strings names_;
};

}  // namespace

void refill(Layout& layout, Layout& model, std::optional<std::size_t> part, Daring daring,
            Dice& dice) {
    Refiller refiller(layout, model, daring, dice);
    for (std::size_t index = 0; index < layout.parts.size(); ++index) {
        const Part& own = layout.parts[index];
        if ((own.is_list || own.is_text) && part.value_or(index) == index) refiller.refill(index);
    }
}

}  // namespace judge::edits
