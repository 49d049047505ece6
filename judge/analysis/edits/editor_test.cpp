#include "analysis/edits/editor.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <sstream>

namespace judge::edits {
namespace {

using IsValid = bool (*)(std::istream&);

bool is_valid(IsValid reads, const std::string& text) {
    std::istringstream stream(text);
    std::string more;
    return reads(stream) && !stream.fail() && !(stream >> more);
}

bool is_tree(std::istream& in) {
    std::size_t n = 0;
    if (!(in >> n) || n < 1 || n > 100'000) return false;
    std::vector<std::size_t> parent(n + 1);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    };
    for (std::size_t edge = 1, a = 0, b = 0; edge < n; ++edge) {
        if (!(in >> a >> b) || a < 1 || b < 1 || a > n || b > n || root(a) == root(b)) return false;
        parent[root(a)] = root(b);
    }
    return true;
}

bool is_permutation(std::istream& in) {
    std::size_t n = 0;
    in >> n;
    std::set<std::size_t> seen;
    for (std::size_t x = 0; seen.size() < n;) {
        if (!(in >> x) || x < 1 || x > n || !seen.insert(x).second) return false;
    }
    return true;
}

bool is_maze(std::istream& in) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::string all;
    in >> rows >> columns;
    for (std::string row; rows > 0; --rows, all += row) {
        if (!(in >> row) || row.size() != columns) return false;
    }
    return std::ranges::count(all, 'S') == 1;
}

bool are_intervals(std::istream& in) {
    std::int64_t n = 0;
    std::int64_t length = 0;
    in >> n >> length;
    for (std::int64_t end = -1, x = 0, left = 2 * n; left > 0; --left, end = x) {
        if (!(in >> x) || x <= end || x > length) return false;
    }
    return true;
}

bool are_tests_of_arrays(std::istream& in) {
    int tests = 0;
    for (in >> tests; tests > 0 && in; --tests) {
        std::int64_t n = 0;
        std::int64_t x = 0;
        for (in >> n; n > 0 && in; --n) in >> x;
    }
    return true;
}

const std::vector<std::pair<std::string, IsValid>> sample_inputs = {
    {"5\n1 2\n3 1\n3 4\n5 3\n", is_tree},
    {"4\n2 4 1 3\n", is_permutation},
    {"3 4\n.#..\n.S#.\n#...\n", is_maze},
    {"3 20\n0 2\n5 9\n12 13\n", are_intervals},
    {"2\n3\n7 9 8\n4\n10 60 30 70\n", are_tests_of_arrays}};

}  // namespace

TEST_CASE("a layout gives back its input, byte for byte") {
    for (const std::string text :
         {"", "\n", "a", " a  b \n\n", "2\r\n1 2\r\n", "3\n\n\n\n", "-0 007 1e5\n"}) {
        Dice dice(1);
        CHECK(read_layout(text, dice).text() == text);
    }
}

TEST_CASE("edits give many different valid inputs of each usual format") {
    const Vocabulary vocabulary;
    for (const auto& sample : sample_inputs) {
        std::set<std::string> valid;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            Layout layout = read_layout(sample.first, dice);
            if (Editor(vocabulary, Daring::bold, dice).edit(layout, 8) &&
                is_valid(sample.second, layout.text()))
                valid.insert(layout.text());
        }
        CHECK_MESSAGE(valid.size() >= 25, sample.first);
    }
}

TEST_CASE("each usual format grows to two hundred items and stays valid") {
    const Vocabulary vocabulary;
    for (const auto& sample : sample_inputs) {
        int valid = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Layout layout = read_layout(sample.first, dice);
            if (!Editor(vocabulary, Daring::bold, dice).grow(layout, 200)) continue;
            valid += layout.text().size() > 400 && is_valid(sample.second, layout.text()) ? 1 : 0;
        }
        CHECK_MESSAGE(valid >= 2, sample.first);
    }
}

TEST_CASE("cautious edits keep to what the known input shows") {
    const Vocabulary vocabulary;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        Layout layout = read_layout("7\n30 41 52 58 63 77 90\n", dice);
        Editor(vocabulary, Daring::cautious, dice).edit(layout, 7);
        const Values values =
            numbers_in(columns_of(layout.parts.at(1)).begin()->second).value().values;
        INFO(layout.text());
        CHECK(std::to_string(values.size()) == layout.parts[0].lines[0][0]);
        CHECK((std::ranges::is_sorted(values) && values.front() >= 30 && values.back() <= 90));
    }
}

TEST_CASE("a vocabulary has a program's bounds however they are written, and its words") {
    Vocabulary vocabulary;
    vocabulary.add_source(
        R"(Int(1, 300'000); 3*10**4, 7e5, 1 << 20, 10^7 if (s == "pea soup") printf("%d"))");
    CHECK(vocabulary.own_numbers ==
          std::set<std::int64_t>{30'000, 300'000, 700'000, 1 << 20, 10'000'000});
    CHECK(vocabulary.words == std::set<std::string>{"pea soup"});
}

}  // namespace judge::edits
