#include "judging/jury/testlib.hpp"

#include "support/pattern.hpp"

namespace judge::testlib {
namespace {

constexpr int ok_exit = 0;
constexpr int wrong_answer_exit = 1;
constexpr int wrong_format_exit = 2;
constexpr int extra_output_exit = 4;
constexpr int points_exit = 7;
constexpr int early_end_exit = 8;

/// A partial result N exits with N, so only testlib's closing words tell it from any other.
bool closes_with_score(const Run& run) {
    static const Pattern closing("^(ok |wrong |FAIL |points [0-9]|partially correct)");
    const Strings words = closing.captures(run.errors);
    return !words.empty() &&
           (words.back().starts_with("points") || words.back().starts_with("partially"));
}

/// The olympiads' variants of testlib always exit with 0, and print a share of the full score.
bool prints_share_below_one(const Run& run) {
    const auto share = parse_number(trim(run.output));
    return run.exited_with(ok_exit) && share && *share >= 0 && *share < 1;
}

/// Nothing for a partial result, which contest systems each weigh in a way of their own.
std::optional<Points> points_of(const Run& run, const Policies& policies) {
    if (prints_share_below_one(run))
        return Points{parse_number(trim(run.output)).value(), Points::Unit::share_of_case};
    static const Pattern closing("^points ([^ ]+)");
    const Strings numbers = closing.captures(run.errors);
    const auto amount = numbers.empty() ? std::nullopt : parse_number(numbers.back());
    if (!amount) return std::nullopt;
    return policies.points_are_percent ? Points{*amount / 100, Points::Unit::share_of_case}
                                       : Points{*amount};
}

}  // namespace

Ending ending_of(const Run& run) {
    if (!run.exited_with(run.exit_code)) return Ending::failed;  // a signal or a limit ended it
    if (closes_with_score(run) || prints_share_below_one(run)) return Ending::scored;
    switch (run.exit_code) {
        case ok_exit:
            return Ending::accepted;
        case wrong_answer_exit:
        case wrong_format_exit:
        case extra_output_exit:
        case early_end_exit:
            return Ending::rejected;
        case points_exit:
            return Ending::scored;
        default:
            return Ending::failed;
    }
}

Check scored_check(const Run& run, const Problem& problem) {
    if (problem.is_scored()) {
        const std::string said(trim(run.errors));
        const std::optional<Points> points = points_of(run, problem.policies);
        if (!points) {
            return {Check::Finding::jury_failed,
                    "the checker gives a partial result that is no number of points: " + said};
        }
        if (points->amount == 0) return {Check::Finding::rejected, "no points: " + said};
        return {.finding = Check::Finding::accepted, .message = said, .points = points};
    }
    std::string message = "the checker gives a score, not an acceptance";
    for (const std::string_view said : {trim(run.output), trim(run.errors)}) {
        if (!said.empty()) message.append(": ").append(said);
    }
    return {Check::Finding::rejected, message};
}

}  // namespace judge::testlib
