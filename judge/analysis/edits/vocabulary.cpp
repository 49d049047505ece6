#include "analysis/edits/vocabulary.hpp"

#include "support/pattern.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_words = 64;

/// Of a constant such as 200'000, 2e5, 2*10**5, 10^9 or 1<<20.
double value_of_constant(std::string text) {
    std::erase_if(text, [](char c) { return contains(std::string_view("'_ "), c); });
    text = replace_all(replace_all(text, "**", "^"), "<<", "*2^");
    double product = 1;
    const std::string factors = replace_all(text, "*", "\n");
    for (const std::string_view factor : split_lines(factors)) {
        const std::size_t sign = factor.find('^');
        const double base = parse_number(factor.substr(0, sign)).value_or(0);
        product *= sign == std::string::npos
                       ? base
                       : std::pow(base, parse_number(factor.substr(sign + 1)).value_or(0));
    }
    return product;
}

}  // namespace

Vocabulary::Vocabulary() : round_numbers{largest_number} {
    for (std::int64_t power = 10; power < largest_number;
         power *= power < 1'000'000'000 ? 10 : 1000) {
        round_numbers.insert(power);
        if (power < 1'000'000) round_numbers.insert({2 * power, 5 * power});
    }
}

void Vocabulary::add_source(std::string_view text) {
    const std::string number = "[0-9][0-9'_]*(\\.[0-9]+)?([eE][0-9]+)?";
    for (const std::string_view constant :
         Pattern("\\<" + number + "( ?(\\*\\*?|\\^|<<) ?" + number + ")*").matches(text)) {
        const double value = value_of_constant(std::string(constant));
        if (!(value >= 3 && value <= largest_number)) continue;
        round_numbers.insert(std::llround(value));
        own_numbers.insert(std::llround(value));
    }
    for (const std::string_view quoted : Pattern("\"[^\"]*\"|'[^']*'").matches(text)) {
        const std::string_view word = trim(quoted.substr(1, quoted.size() - 2));
        const bool is_format = word.find_first_of("%\\{[\n") != std::string::npos;
        if (!is_format && !word.empty() && word.size() <= 16 && words.size() < most_words)
            words.emplace(word);
    }
}

void Vocabulary::add_input(std::string_view text) {
    constexpr std::size_t sampled_bytes = 4096;
    std::int64_t largest = 0;
    const Strings sample = split_words(text.substr(0, sampled_bytes));
    for (const std::string& word : sample) {
        const auto value = whole_number(word);
        if (value) largest = std::max(largest, std::abs(*value));
        if (value && &word < sample.data() + 3 && *value >= 3) own_numbers.insert(*value);
        if (!parse_number(word) && word.size() <= 16 && words.size() < 2 * most_words)
            words.insert(word);
    }
    if (largest >= 3) own_numbers.insert(largest);

    const Strings first = split_words(first_line(text.substr(0, sampled_bytes)));
    for (std::size_t place = 0; place < first.size(); ++place) {
        const auto value = whole_number(first[place]);
        if (!value) continue;
        Range& range = first_line_ranges.try_emplace(place, Range{*value, *value}).first->second;
        range = {std::min(range.low, *value), std::max(range.high, *value)};
    }
}

}  // namespace judge::edits
