#include "analysis/search/shrink_text.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace judge {
namespace {

/// Nothing for an invalid input, and otherwise whether the program fails on it.
using Fails = std::function<std::optional<bool>(std::istream&)>;

std::string shrunk_text(const std::string& input, const Fails& fails, std::size_t jobs) {
    static const SandboxSettings unused;
    WorkerPool pool(jobs, unused);
    const auto judge = [&](Worker&, JudgedInput candidate,
                           const std::stop_token&) -> std::optional<JudgedInput> {
        std::istringstream stream(candidate.generated);
        const std::optional<bool> has_failed = fails(stream);
        if (std::string more; !has_failed || stream.fail() || stream >> more) return std::nullopt;
        candidate.result.verdict = *has_failed ? Verdict::WA : Verdict::AC;
        return candidate;
    };
    JudgedInput failure{{}, input};
    failure.result.verdict = Verdict::WA;
    Observer silent;
    shrink_text(failure, edits::Daring::bold, {pool, judge, 600, silent, {}});
    return failure.generated;
}

}  // namespace

TEST_CASE("text shrinks with its count kept right and its tie kept, on any jobs") {
    const Fails on_a_large_tie = [](std::istream& in) {
        std::size_t count = 0;
        std::multiset<std::int64_t> values;
        in >> count;
        for (std::int64_t value = 0; values.size() < count && in >> value;) values.insert(value);
        return std::ranges::any_of(
            values, [&](std::int64_t value) { return value >= 50 && values.count(value) > 1; });
    };
    for (const std::size_t jobs : {1, 4})
        CHECK(shrunk_text("9\n15 777 -4 23 99 777 8 1000 61\n", on_a_large_tie, jobs) ==
              "2\n50 50\n");
}

TEST_CASE("a permutation is numbered anew as it shrinks") {
    const Fails on_three_that_fall = [](std::istream& in) -> std::optional<bool> {
        std::size_t count = 0;
        std::vector<std::size_t> values;
        in >> count;
        for (std::size_t value = 0; values.size() < count && in >> value; values.push_back(value)) {
            if (value < 1 || value > count || contains(values, value)) return std::nullopt;
        }
        for (std::size_t i = 2; i < values.size(); ++i) {
            if (values[i - 2] > values[i - 1] && values[i - 1] > values[i]) return true;
        }
        return false;
    };
    CHECK(shrunk_text("9\n2 5 9 7 4 8 1 3 6\n", on_three_that_fall, 1) == "3\n3 2 1\n");
}

TEST_CASE("a word that no number counts shrinks too") {
    const Fails on_a_double_letter = [](std::istream& in) {
        std::string word;
        in >> word;
        return word.find("zz") != std::string::npos;
    };
    CHECK(shrunk_text("thepuzzleoftheday\n", on_a_double_letter, 1) == "zz\n");
}

}  // namespace judge
