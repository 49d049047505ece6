#include "judging/jury/compare.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <iterator>
#include <random>
#include <sstream>

#include "results/excerpt.hpp"

namespace judge {
namespace {

using Unit = Comparison::Unit;

std::string random_text(std::mt19937& random) {
    constexpr std::string_view alphabet = "aA1  \n\n\r\t";
    std::string text(random() % 6, ' ');
    for (char& c : text) c = alphabet[random() % alphabet.size()];
    return text;
}

Strings obvious_tokens(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

Strings obvious_lines(const std::string& text) {
    std::istringstream stream(text);
    Strings lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

std::string thousandths(long value) {
    return fmt::format("{}{}.{:03}", value < 0 ? "-" : "", std::abs(value) / 1000,
                       std::abs(value) % 1000);
}

}  // namespace

TEST_CASE("each comparison agrees with an obvious one on random texts") {
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 30'000; ++round) {
        const std::string a = random_text(random);
        const std::string b = random_text(random);
        const auto same = [&](const Comparison& how) {
            const auto difference = compare(a, b, how);
            if (difference)
                REQUIRE((difference->in_answer <= a.size() && difference->in_output <= b.size()));
            return !difference;
        };
        REQUIRE(same({Unit::tokens}) == (obvious_tokens(a) == obvious_tokens(b)));
        REQUIRE(same({Unit::tokens, true}) ==
                (obvious_tokens(lower_case(a)) == obvious_tokens(lower_case(b))));
        REQUIRE(same({Unit::tokens, false, true}) == (a == b));
        REQUIRE(same({Unit::lines}) == (obvious_lines(a) == obvious_lines(b)));
        REQUIRE(same({Unit::exact}) == (a == b));
        accepted += same({Unit::lines}) ? 1 : 0;
    }
    CHECK(accepted > 1000);
}

TEST_CASE("a tolerance agrees with exact arithmetic, also on its very edge") {
    std::mt19937 random(2);
    for (int round = 0; round < 20'000; ++round) {
        const long expected = static_cast<long>(random() % 2'000'000) - 1'000'000;
        const long tolerance = static_cast<long>(random() % 500);
        const long error = tolerance + static_cast<long>(random() % 3) - 1;
        const std::string got = thousandths(expected + (random() % 2 ? error : -error));
        const Comparison how{.absolute_tolerance = parse_number(thousandths(tolerance))};
        REQUIRE(!compare(thousandths(expected), got, how) == (std::abs(error) <= tolerance));
    }
    const Comparison relative{.relative_tolerance = 0.01};
    CHECK_FALSE(compare("-300", "-3.03e2", relative));
    for (const char* got : {"-303.001", "nan", "-inf", "-0x12c", "-300x"})
        CHECK(compare("-300", got, relative));
}

TEST_CASE("an excerpt holds the first difference, however far in it is") {
    std::string answer;
    for (int line = 1; line <= 9000; ++line) answer += fmt::format("{}\n", line);
    const std::string output = replace_all(answer, "\n7777\n", "\n7778\n");
    const Difference difference = compare(answer, output, {}).value();
    CHECK(difference.reason == "line 7777: expected \"7777\", got \"7778\"");
    const Excerpt excerpt = excerpt_of(output, difference.in_output);
    CHECK(excerpt.is_cut());
    CHECK(excerpt.text.substr(excerpt.mark.value(), 4) == "7778");
    CHECK(first_line(excerpt.text) == std::to_string(excerpt.first_line));
}

}  // namespace judge
