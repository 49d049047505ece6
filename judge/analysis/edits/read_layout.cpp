// Guesses an input's layout. Each way to explain some lines has a cost, a little of it by chance,
// and the cheapest way through the whole input wins.

#include <map>
#include <span>

#include "analysis/edits/layout.hpp"

namespace judge::edits {
namespace {

/// A line with more words than this is hardly a row of separate facts.
constexpr std::size_t most_facts = 5;

/// How far back a list's count may stand, in numbers.
constexpr std::size_t numbers_in_sight = 8;

Strings words_between_spaces(std::string_view line) {
    Strings words;
    for (std::size_t start = 0; start <= line.size() && !line.empty();
         start += words.back().size() + 1)
        words.emplace_back(line.substr(start, line.find(' ', start) - start));
    return words;
}

/// The number of its words, or 0 for any line that starts with something other than a number.
std::size_t shape_of(const Strings& line) {
    const bool has_numbers = !line.empty() && !line[0].empty() &&
                             line[0].find_first_not_of("-.0123456789") == std::string::npos &&
                             line[0].find_first_of("0123456789") != std::string::npos;
    return has_numbers ? line.size() : 0;
}

class LayoutReader {
public:
    LayoutReader(std::string_view input, Dice& dice)
        : dice_(dice), lines_(converted(split_lines(input), words_between_spaces)) {
        layout_.ends_in_newline = input.ends_with('\n');
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            const bool differs = line > 0 && shape_of(lines_[line]) != shape_of(lines_[line - 1]);
            changes_.push_back((line > 0 ? changes_.back() : 0) + (differs ? 1 : 0));
        }
    }

    Layout read() && {
        for (const Stretch& stretch : cheapest_reading()) add_part(stretch);
        add_records();
        return std::move(layout_);
    }

private:
    using Position = std::pair<std::size_t, std::size_t>;  ///< a line and a word

    struct Stretch {
        std::size_t start = 0;
        std::size_t height = 1;
        std::optional<List::Of> items = {};  ///< none for a line of separate facts
        std::optional<Position> count = {};
        std::int64_t surplus = 0;
        std::size_t previous = SIZE_MAX;  ///< in `stretches_`
    };
    struct Number {
        Position position;
        std::int64_t value = 0;
        bool counts_lines = false;
    };
    struct Reading {
        std::size_t cost = 0;
        std::size_t last = SIZE_MAX;  ///< in `stretches_`
        std::vector<Number> numbers = {};
    };

    std::vector<Stretch> cheapest_reading() {
        std::size_t line = 0;
        for (readings_[0]; line < lines_.size(); line = readings_.begin()->first) {
            const Reading reading = std::move(readings_.extract(line).mapped());
            const auto whole = readings_.find(lines_.size());
            if (whole == readings_.end() || whole->second.cost > reading.cost)
                go_on_from(line, reading);
        }
        std::vector<Stretch> path;
        for (std::size_t at = readings_.at(line).last; at != SIZE_MAX; at = stretches_[at].previous)
            path.push_back(stretches_[at]);
        return {path.rbegin(), path.rend()};
    }

    void go_on_from(std::size_t line, const Reading& reading) {
        const Strings& words = lines_[line];
        consider(reading, {line}, words.size() > most_facts ? 10 : words.size() > 1 ? 6 : 5);
        if (const std::size_t rest = lines_.size() - line;
            rest >= 3 && changes_.back() == changes_[line])
            consider(reading, {line, rest, List::Of::lines}, 12);
        for (const Number& number : reading.numbers) {
            for (const auto& [surplus, cost] : {std::pair(0, 2), {-1, 3}, {1, 4}}) {
                const std::int64_t size = number.value + surplus;
                const auto list_of = [&, more = surplus](List::Of items, std::size_t height) {
                    return Stretch{line, height, items, number.position, more};
                };
                if (size < 1) continue;
                if (size == std::ssize(words))
                    consider(reading, list_of(List::Of::words, 1), cost + (size == 1 ? 4 : 1));
                if (words.size() == 1 && size == std::ssize(words[0]) && may_be_text(words[0]))
                    consider(reading, list_of(List::Of::chars, 1), cost + 1);
                if (line + size <= lines_.size())
                    consider(reading, list_of(List::Of::lines, size),
                             cost + oddness_of_block(line, size) + (number.counts_lines ? 3 : 0));
            }
        }
    }

    std::size_t oddness_of_block(std::size_t start, std::size_t height) const {
        const std::size_t end = start + height;
        const std::size_t changes = changes_[end - 1] - changes_[start];
        const bool stops_short = end < lines_.size() && changes_[end] == changes_[end - 1];
        return (changes > 0 ? 6 + 3 * std::min<std::size_t>(changes, 3) : 0) +
               (stops_short ? 2 : 0) + (height == 1 ? 3 : 0);
    }

    static bool may_be_text(const std::string& word) {
        return !whole_number(word) ||
               (word.size() > 2 && word.find_first_not_of("01") == std::string::npos);
    }

    void consider(const Reading& before, Stretch stretch, std::size_t cost) {
        cost += before.cost + dice_.below(4);
        const auto [entry, is_new] = readings_.try_emplace(stretch.start + stretch.height);
        if (!is_new && entry->second.cost <= cost) return;
        stretch.previous = before.last;
        stretches_.push_back(stretch);
        Reading& reading = entry->second = {cost, stretches_.size() - 1, before.numbers};
        for (Number& number : reading.numbers)
            number.counts_lines |=
                stretch.items == List::Of::lines && stretch.count == number.position;
        const Strings& words = lines_[stretch.start];
        for (std::size_t word = 0; !stretch.items && word < std::min(words.size(), most_facts);
             ++word) {
            const auto value = whole_number(words[word]);
            if (!value) continue;
            if (reading.numbers.size() == numbers_in_sight)
                reading.numbers.erase(reading.numbers.begin());
            reading.numbers.push_back({{stretch.start, word}, *value});
        }
    }

    void add_part(const Stretch& stretch) {
        const std::size_t index = layout_.parts.size();
        const auto first = std::make_move_iterator(lines_.begin() + stretch.start);
        Part& part = layout_.parts.emplace_back(Part{{first, first + stretch.height}});
        if (!stretch.items) return add_facts(stretch.start);
        part.is_list = true;
        part.is_flat = stretch.items == List::Of::words;
        part.is_text = stretch.items == List::Of::chars;
        const List list{*stretch.items, index, stretch.surplus};
        if (stretch.count) {
            layout_.counters[counter_at_.at(*stretch.count)].lists.push_back(list);
        } else {
            layout_.counters.push_back({{}, std::ssize(part.lines), {list}});
        }
        if (stretch.items == List::Of::lines) add_width();
    }

    /// The last part is a line that no earlier number explains.
    void add_facts(std::size_t line) {
        const std::size_t index = layout_.parts.size() - 1;
        Part& part = layout_.parts.back();
        const Strings& words = part.lines[0];
        const bool has_own_count = words.size() > 2 && counts_itself(words) &&
                                   (words.size() > most_facts || dice_.chance(30));
        part.has_own_counts = has_own_count;
        part.is_list = part.is_flat = has_own_count || words.size() > most_facts;
        for (std::size_t word = 0; word < std::min(words.size(), most_facts); ++word) {
            const auto value = whole_number(words[word]);
            if (!value) continue;
            counter_at_[{line, word}] = layout_.counters.size();
            layout_.counters.push_back({Place{index, word}, *value});
        }
        if (has_own_count) {
            layout_.counters[counter_at_.at({line, 0})].lists.push_back(
                {List::Of::words, index, 0, 1});
        } else if (part.is_flat) {
            layout_.counters.push_back({{}, std::ssize(words), {{List::Of::words, index}}});
        } else if (words.size() == 1 && shape_of(words) == 0) {
            part.is_text = true;
            layout_.counters.push_back({{}, std::ssize(words[0]), {{List::Of::chars, index}}});
        }
        // The items of a list are no counters, whatever the cheapest reading made of them.
        for (std::size_t word = has_own_count ? 1 : 0; part.is_list && word < most_facts; ++word) {
            if (counter_at_.contains({line, word}))
                layout_.counters[counter_at_.at({line, word})].place.reset();
        }
    }

    /// The last part is a list of lines, and may be a grid or a matrix.
    void add_width() {
        Part& part = layout_.parts.back();
        const Strings& first = part.lines[0];
        const bool has_chars = first.size() == 1;
        const auto width_of = [&](const Strings& line) {
            return has_chars && line.size() == 1 ? std::ssize(line[0])
                   : has_chars                   ? -1
                                                 : std::ssize(line);
        };
        const std::int64_t width = width_of(first);
        const auto fits = [&](const Strings& line) { return width_of(line) == width; };
        const auto is_text = [](const Strings& line) { return may_be_text(line[0]); };
        const auto is_as_long = [&](const Strings& line) { return line.size() == first.size(); };
        part.has_own_counts = !std::ranges::all_of(part.lines, is_as_long) &&
                              std::ranges::all_of(part.lines, counts_itself);
        if (width == 0 || !std::ranges::all_of(part.lines, fits)) return;
        // Short rows are more often edges or queries.
        if (has_chars ? std::ranges::none_of(part.lines, is_text) : width <= 3 && dice_.chance(75))
            return;

        Counter* best = nullptr;
        const std::size_t in_sight = std::min(layout_.counters.size(), numbers_in_sight);
        for (Counter& counter : std::span(layout_.counters).last(in_sight)) {
            if (counter.place && counter.value == width &&
                (!best || counter.lists.size() < best->lists.size()))
                best = &counter;
        }
        if (!best) return;
        best->lists.push_back(
            {has_chars ? List::Of::chars : List::Of::words, layout_.parts.size() - 1});
        (has_chars ? part.is_text : part.is_flat) = true;
    }

    /// A first number that counts nothing else may count tests, each of several parts.
    void add_records() {
        if (layout_.parts.size() < 2 || layout_.counters.empty()) return;
        Counter& first = layout_.counters.front();
        const std::size_t rest = layout_.parts.size() - 1;
        if (!first.place || first.place->part != 0 || !first.lists.empty()) return;
        if (layout_.parts[0].lines[0].size() == 1 && first.value > 0 && rest % first.value == 0)
            first.lists.push_back({List::Of::records, 1, 0, rest / first.value});
    }

    Dice& dice_;
    std::vector<Strings> lines_;
    std::vector<std::size_t> changes_;  ///< of shape, up to each line
    std::vector<Stretch> stretches_;
    std::map<std::size_t, Reading> readings_;  ///< the cheapest that ends before each line
    std::map<Position, std::size_t> counter_at_;
    Layout layout_;
};

}  // namespace

Layout read_layout(std::string_view input, Dice& dice) {
    return LayoutReader(input, dice).read();
}

}  // namespace judge::edits
