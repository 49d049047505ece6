#include "judging/score/score_tree.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <random>

namespace judge {
namespace {

const Grading whole_group = {
    .total = Grading::Total::least, .stops_at_failure = true, .accept_score = 10};

/// A root that adds up its groups, each of two cases.
Problem problem_with(const std::vector<Grading>& gradings, const Grading& root = {}) {
    Problem problem;
    problem.groups[0].grading = std::make_shared<const Grading>(root);
    for (const Grading& grading : gradings) {
        const std::size_t group = problem.groups.size();
        const std::string id = "g" + std::to_string(group);
        problem.groups.push_back({id, 0, nullptr, std::make_shared<const Grading>(grading)});
        for (const char* name : {"/a", "/b"}) problem.cases.push_back({id + name, group});
    }
    return problem;
}

/// '.' is AC, 'x' WA, 't' TLE, and a space a case that was not judged.
ScoreTree::Sum added_up(const ScoreTree& tree, const std::string& marks,
                        const ScoreTree::Grader& grader = {}) {
    std::vector<CaseResult> results(marks.size());
    std::vector<const CaseResult*> judged;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const char mark = marks[index];
        results[index].verdict = mark == 'x'   ? Verdict::WA
                                 : mark == 't' ? Verdict::TLE
                                               : Verdict::AC;
        tree.award(index, results[index]);
        judged.push_back(mark == ' ' ? nullptr : &results[index]);
    }
    return tree.add_up(judged, grader);
}

Scorecard card_of(const Problem& problem, const std::string& marks) {
    return added_up(ScoreTree(problem, problem.select_cases()), marks).card;
}

Grading needing(std::size_t group) {
    Grading grading = whole_group;
    grading.needs = {group};
    return grading;
}

}  // namespace

TEST_CASE("each way to add up gives its score and its most") {
    using enum Grading::Total;
    const std::vector<std::tuple<Grading::Total, double, double>> ways = {
        {sum, 10, 20}, {average, 5, 10}, {least, 0, 10}, {most, 10, 10}};
    for (const auto& [total, score, most_score] : ways) {
        const Scorecard card = card_of(problem_with({{.total = total, .accept_score = 10}}), ".x");
        const bool is_right = card.score == score && card.max_score == most_score;
        CHECK(is_right);
    }
    const Problem once = problem_with({{.pays_once = true, .accept_score = 10}});
    CHECK(card_of(once, "..").score == 10);
    CHECK(card_of(once, ".x").score == 0);
}

TEST_CASE("a group whose need fails gets nothing, and so do those that need it") {
    const Scorecard card =
        card_of(problem_with({whole_group, needing(1), needing(2), whole_group}), ".t......");
    CHECK(card.score == 10);
    CHECK(card.groups[0].verdict == Verdict::TLE);
    CHECK(card.groups[2].failed_need == "g2");
    CHECK_FALSE(card.groups[2].verdict.has_value());
}

TEST_CASE("no score is claimed that a case left out could change") {
    const Problem problem = problem_with({whole_group, needing(1), whole_group});
    const Scorecard card = card_of(problem, ". ....");
    CHECK_FALSE(card.score.has_value());
    CHECK_FALSE(card.groups[1].score.has_value());
    CHECK(card.groups[2].score == 10);

    const Scorecard part = added_up(ScoreTree(problem, problem.select_cases({"g3"})), "..").card;
    CHECK_FALSE(part.score.has_value());
    CHECK(part.max_score == 30);
    CHECK(part.groups.at(0).score == 10);
}

TEST_CASE("a case at a further seed is not paid for again, and must be passed at both") {
    const Problem problem = problem_with({{.accept_score = 10}});
    std::vector<const Case*> cases = problem.select_cases();
    append(cases, problem.select_cases());
    const ScoreTree::Sum sum = added_up(ScoreTree(problem, cases), "....");
    CHECK(sum.card.score == 20);
    CHECK(sum.is_needed == std::vector<bool>(4, true));
    CHECK(added_up(ScoreTree(problem, cases), "...x").card.score == 10);
    CHECK(added_up(ScoreTree(problem, cases), ".x.x").card.score == 10);
    CHECK(added_up(ScoreTree(problem, cases), "x..x").card.score == 0);
}

TEST_CASE("a grader gets its group's members, and a score past the range is the problem's fault") {
    const Problem problem =
        problem_with({{.grader_args = Strings{"7"}, .accept_score = 1, .highest = 7}});
    const ScoreTree tree(problem, problem.select_cases());
    const auto grader = [](const Strings& args, const std::vector<Grade>& members) {
        return Grade{Verdict::AC, std::stod(args[0]) * (members[0].score + members[1].score)};
    };
    CHECK(added_up(tree, ".x", grader).card.score == 7);
    CHECK_THROWS_WITH(added_up(tree, "..", grader),
                      "the group g1 has the score 14, but the problem allows at most 7");
}

TEST_CASE("the checker's points are held to the group's rule") {
    using enum Grading::CheckerPoints;
    const auto score_for = [](Grading::CheckerPoints rule, std::optional<Points> points) {
        const Problem problem = problem_with({{.accept_score = 10, .checker_points = rule}});
        CaseResult result;
        result.points = points;
        ScoreTree(problem, problem.select_cases()).award(0, result);
        return result.verdict == Verdict::JE ? -1 : result.score.value();
    };
    const Points half{0.5, Points::Unit::share_of_case};
    CHECK(score_for(up_to_accept_score, half) == 5);
    CHECK(score_for(up_to_accept_score, Points{10}) == 10);
    CHECK(score_for(up_to_accept_score, Points{11}) == -1);
    CHECK(score_for(up_to_accept_score, Points{1.5, Points::Unit::share_of_case}) == -1);
    CHECK(score_for(any, Points{11}) == 11);
    CHECK(score_for(required, std::nullopt) == -1);
    CHECK(score_for(required, half) == -1);
    CHECK(score_for(forbidden, half) == -1);
    CHECK(score_for(ignored, half) == 10);
}

TEST_CASE("what failures spare, in any order, never changes the score or the cases needed") {
    std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): the test must repeat
    const auto toss = [&] { return random() % 2 == 0; };
    std::size_t spared_count = 0;
    for (int round = 0; round < 2000; ++round) {
        const bool root_stops = toss();
        std::vector<Grading> gradings;
        for (std::size_t group = 1; group <= 4; ++group) {
            gradings.push_back({.accepts_if_any = toss(),
                                .stops_at_failure = toss(),
                                .counts = toss(),
                                .accept_score = 1});
            if (!root_stops && group > 1 && toss())
                gradings.back().needs = {1 + random() % (group - 1)};
        }
        const Problem problem = problem_with(gradings, {.stops_at_failure = root_stops});
        std::vector<const Case*> cases = problem.select_cases();
        if (toss()) append(cases, problem.select_cases());
        const ScoreTree tree(problem, cases);
        std::string marks;
        while (marks.size() < cases.size()) marks += random() % 4 == 0 ? 'x' : '.';

        std::vector<std::size_t> order(marks.size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), random);
        ScoreTree::Spared spared(tree);
        std::string judged = marks;
        for (const std::size_t index : order) {
            if (spared.has(index)) judged[index] = ' ';
            if (judged[index] == 'x') spared.note_failure(index);
        }
        spared_count += std::ranges::count(judged, ' ');
        const ScoreTree::Sum whole = added_up(tree, marks);
        const ScoreTree::Sum spare = added_up(tree, judged);
        REQUIRE(spare.card.score == whole.card.score);
        REQUIRE(spare.is_needed == whole.is_needed);
    }
    CHECK(spared_count > 1000);
}

}  // namespace judge
