#include "ranking/board.hpp"

#include <doctest/doctest.h>

#include <random>

#include "results/diff.hpp"

namespace judge {
namespace {

SubmissionResult accepted_entry(const std::string& name, std::size_t bytes, double time_ms) {
    SubmissionResult result;
    result.solution = name;
    result.bytes = bytes;
    result.verdict = Verdict::AC;
    result.cases.emplace_back().time_ms = time_ms;
    return result;
}

/// Each name with its rank, and a star if it is unbeaten.
std::string standings(const std::vector<SubmissionResult>& results, BoardOrder order) {
    Strings places;
    for (const BoardEntry& entry : rank(attempts_in(results), order)) {
        places.push_back(entry.attempt.solution + std::to_string(entry.in_language.rank) +
                         (entry.is_unbeaten ? "*" : ""));
    }
    return join(places, " ");
}

}  // namespace

TEST_CASE("the board marks what no other beats on both size and speed") {
    std::vector<SubmissionResult> results = {
        accepted_entry("short", 10, 90),    accepted_entry("tied", 10, 95),
        accepted_entry("quick", 50, 1),     accepted_entry("poor", 60, 2),
        accepted_entry("function", 99, 99), accepted_entry("failed", 1, 1)};
    results[4].style = "function";
    results[5].verdict = Verdict::WA;
    CHECK(standings(results, BoardOrder::bytes) == "short1* tied1 quick3* poor4 function1*");
    CHECK(standings(results, BoardOrder::time) == "quick3* poor4 short1* tied1 function1*");
}

TEST_CASE("ranks and marks are those that comparing every pair gives") {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        std::vector<SubmissionResult> results(12);
        for (SubmissionResult& result : results) {
            result = accepted_entry("", random() % 4, static_cast<double>(random() % 4));
            result.language = std::to_string(random() % 2);
        }
        for (const BoardEntry& entry : rank(attempts_in(results))) {
            const auto own = std::pair(entry.attempt.bytes, entry.attempt.time_ms);
            int shorter = 0;
            bool is_beaten = false;
            for (const SubmissionResult& other : results) {
                if (other.language != entry.attempt.language) continue;
                shorter += other.bytes < own.first ? 1 : 0;
                is_beaten |= std::pair(other.bytes, other.slowest_ms()) < own &&
                             other.slowest_ms() <= own.second;
            }
            CHECK(entry.in_language.rank == shorter + 1);
            CHECK(entry.is_unbeaten == !is_beaten);
        }
    }
}

TEST_CASE("places go across languages by the score, the board's order, and who came first") {
    const std::vector<Attempt> attempts = {
        {.language = "a", .submitted = "3", .bytes = 5, .chars = 5, .time_ms = 2, .score = 9},
        {.language = "b", .submitted = "2", .bytes = 6, .chars = 3, .time_ms = 3, .score = 9},
        {.language = "c", .submitted = "1", .bytes = 6, .chars = 6, .time_ms = 1, .score = 9},
        {.language = "d", .submitted = "0", .bytes = 1, .chars = 1, .time_ms = 0, .score = 8}};
    const auto places = [&](BoardOrder order) {
        return converted(rank(attempts, order),
                         [](const BoardEntry& entry) { return entry.place; });
    };
    CHECK(places(BoardOrder::bytes) == std::vector{1, 3, 2, 4});
    CHECK(places(BoardOrder::chars) == std::vector{2, 1, 3, 4});
    CHECK(places(BoardOrder::time) == std::vector{2, 3, 1, 4});
    CHECK(places(BoardOrder::score) == std::vector{3, 2, 1, 4});
}

TEST_CASE("points go by the overall record, and are rounded to the nearest") {
    std::vector<SubmissionResult> results = {accepted_entry("a", 2, 1), accepted_entry("b", 3, 1),
                                             accepted_entry("c", 6, 1)};
    results[1].language = results[2].language = "other";
    const auto points = [&](Standing BoardEntry::*standing) {
        return converted(rank(attempts_in(results)),
                         [&](const BoardEntry& entry) { return (entry.*standing).points; });
    };
    CHECK(points(&BoardEntry::overall) == std::vector{1000, 667, 333});
    CHECK(points(&BoardEntry::in_language) == std::vector{1000, 1000, 500});

    results[0].bytes = 0;
    CHECK(points(&BoardEntry::overall) == std::vector{1000, 0, 0});
}

TEST_CASE("authors with no points for bytes stand in the order of their scores") {
    for (const Objective objective : {Objective::most_points, Objective::fewest_points}) {
        std::vector<Attempt> attempts;
        for (const int score : {20, 70, 100, 50}) {
            attempts.push_back({.author = std::to_string(score),
                                .submitted = std::to_string(attempts.size()),
                                .score = score,
                                .objective = objective});
        }
        const std::vector<BoardEntry> board = rank(attempts);
        CHECK(join(converted(totals_by_author(board),
                             [](const AuthorTotal& total) { return total.author; }),
                   " ") == (objective == Objective::most_points ? "100 70 50 20" : "20 50 70 100"));
    }
}

TEST_CASE("a record falls to a better score, or to a shorter source with the same") {
    const std::vector<Attempt> attempts = {{.language = "a", .bytes = 9, .score = 1},
                                           {.language = "b", .bytes = 9, .score = 1},
                                           {.language = "a", .bytes = 5, .score = 1},
                                           {.language = "a", .bytes = 7, .score = 2},
                                           {.language = "a", .bytes = 1, .score = 1}};
    const auto story = [](const RecordChanges& changes) {
        return fmt::format("{:d}{:d}/{}", changes.in_language.is_taken, changes.overall.is_taken,
                           changes.overall.gain);
    };
    CHECK(join(converted(record_changes(attempts, BoardOrder::bytes), story), " ") ==
          "11/0 10/0 11/4 11/0 00/0");
    CHECK(join(converted(record_changes(attempts, BoardOrder::score), story), " ") ==
          "11/0 10/0 00/0 11/2 00/0");
}

TEST_CASE("where fewer points are better, a crash is no gain") {
    RunReport before{.results = {accepted_entry("a", 1, 1)}};
    before.results[0].scorecard = {.score = 12, .objective = Objective::fewest_points};
    RunReport after = before;
    after.results[0].scorecard = {.score = 5, .objective = Objective::fewest_points};
    CHECK(diff(before, after, Growth::allowed).at(0).kind == "gained");
    after.results[0].cases[0].verdict = Verdict::RE;
    after.results[0].as_expected = false;
    CHECK(converted(diff(before, after, Growth::allowed),
                    [](const Change& change) { return change.kind; }) == Strings{"broke"});
}

TEST_CASE("only a large change in time is shown, and none is a regression") {
    const auto changes = [](double before_ms, double after_ms) {
        RunReport before;
        RunReport after;
        before.results = {accepted_entry("a", 1, before_ms)};
        after.results = {accepted_entry("a", 1, after_ms)};
        return diff(before, after, Growth::is_regression);
    };
    CHECK(changes(1, 9).empty());
    CHECK(changes(1000, 1500).empty());
    CHECK(changes(100, 900).at(0).kind == "slower");
    CHECK_FALSE(changes(100, 900).at(0).is_regression);
}

TEST_CASE("points that need the graders' acceptance have no place without it") {
    SubmissionResult result = accepted_entry("a", 1, 1);
    result.verdict = Verdict::WA;
    result.scorecard = {.score = 50};
    CHECK(is_ranked(result));
    result.scorecard->needs_acceptance = true;
    CHECK_FALSE(is_ranked(result));
    result.scorecard->is_graded_accepted = true;
    CHECK(is_ranked(result));
}

}  // namespace judge
