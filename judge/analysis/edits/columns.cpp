#include "analysis/edits/columns.hpp"

#include <fmt/format.h>

#include <bitset>
#include <numeric>
#include <set>
#include <unordered_set>

namespace judge::edits {
namespace {

constexpr std::size_t most_decimals = 9;

std::size_t decimals_in(std::string_view word) {
    return word.size() - std::min(word.find('.'), word.size() - 1) - 1;
}

std::optional<std::int64_t> scaled_number(std::string_view word, const Numbers& like) {
    if (like.decimals == 0) return whole_number(word);
    const bool is_negative = word.starts_with('-');
    word.remove_prefix(is_negative ? 1 : 0);
    const std::size_t point = std::min(word.find('.'), word.size());
    std::string fraction(word.substr(std::min(point + 1, word.size())));
    fraction.resize(like.decimals, '0');
    const auto whole = whole_number(word.substr(0, point));
    const auto rest = whole_number("1" + fraction);
    if (!whole || !rest || *whole < 0 || *whole >= largest_number / like.unit())
        return std::nullopt;
    return (is_negative ? -1 : 1) * ((*whole - 1) * like.unit() + *rest);
}

}  // namespace

Columns columns_of(Part& part) {
    const bool is_one = part.is_flat || part.has_own_counts;
    Columns columns;
    for (Strings& line : part.lines) {
        for (std::size_t word = part.has_own_counts ? 1 : 0; word < line.size(); ++word) {
            if (line[word].empty()) continue;
            columns[is_one ? Columns::key_type() : std::pair(line.size(), word)].push_back(
                &line[word]);
        }
    }
    return columns;
}

std::vector<Column> free_columns(Layout& layout) {
    std::set<const std::string*> counts;
    for (const Counter& counter : layout.counters) {
        if (counter.place && !counter.lists.empty())
            counts.insert(&layout.parts[counter.place->part].lines[0][counter.place->word]);
    }
    std::vector<Column> columns;
    for (Part& part : layout.parts) {
        for (auto& [key, column] : columns_of(part)) {
            if (!counts.contains(column.front())) columns.push_back(std::move(column));
        }
    }
    return columns;
}

Range range_of(const Values& values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

std::int64_t Numbers::unit() const {
    std::int64_t power = 1;
    for (std::size_t i = 0; i < decimals; ++i) power *= 10;
    return power;
}

std::optional<Numbers> numbers_in(const Column& column) {
    Numbers numbers;
    for (const std::string* word : column)
        numbers.decimals = std::max(numbers.decimals, decimals_in(*word));
    if (numbers.decimals > most_decimals || column.empty()) return std::nullopt;
    for (const std::string* word : column) {
        const auto value = scaled_number(*word, numbers);
        if (!value) return std::nullopt;
        numbers.values.push_back(*value);
    }
    return numbers;
}

void write_numbers(const Column& column, const Numbers& numbers) {
    const std::int64_t unit = numbers.unit();
    for (std::size_t i = 0; i < column.size(); ++i) {
        const std::int64_t value = std::clamp(numbers.values[i], -largest_number, largest_number);
        *column[i] = unit == 1
                         ? std::to_string(value)
                         : fmt::format("{}{}.{:0{}}", value < 0 ? "-" : "", std::abs(value) / unit,
                                       std::abs(value) % unit, numbers.decimals);
    }
}

Values levels_of(Values values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

Values distinct_values(std::size_t count, Range range, Dice& dice) {
    const auto wanted = static_cast<std::int64_t>(count);
    Values values;
    if (range.high - range.low < 4 * wanted) {
        values.resize(std::max(range.high - range.low + 1, wanted));
        std::iota(values.begin(), values.end(), range.low);
        dice.shuffle(values);
        values.resize(count);
    }
    for (std::unordered_set<std::int64_t> seen; values.size() < count;) {
        const std::int64_t value = dice.between(range.low, range.high);
        if (seen.insert(value).second) values.push_back(value);
    }
    return values;
}

std::string alphabet_of(const Column& column) {
    std::bitset<256> is_used;
    for (const std::string* word : column) {
        for (const unsigned char c : *word) is_used[c] = true;
    }
    std::string alphabet;
    for (std::size_t c = 0; c < is_used.size(); ++c) {
        if (is_used[c]) alphabet += static_cast<char>(c);
    }
    return alphabet;
}

}  // namespace judge::edits
