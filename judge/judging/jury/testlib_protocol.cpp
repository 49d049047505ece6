// Exit 0 accepts, and 1 or 2 rejects. The reason and any points are its closing words on stderr.

#include "judging/jury/protocol.hpp"
#include "support/bounds.hpp"

#include "support/pattern.hpp"

namespace judge {
namespace {

enum class Ending {
    accepted,
    rejected,  ///< also how most runtimes end on an uncaught error
    scored,    ///< points or a partial result, which say nothing of what a full score is
    failed,
};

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
std::optional<Points> points_of(const Run& run, const RunRules& rules) {
    if (prints_share_below_one(run))
        return Points{parse_number(trim(run.output)).value(), Points::Unit::share_of_case};
    static const Pattern closing("^points ([^ ]+)");
    const Strings numbers = closing.captures(run.errors);
    const auto amount = numbers.empty() ? std::nullopt : parse_number(numbers.back());
    if (!amount) return std::nullopt;
    return rules.points_are_percent ? Points{*amount / 100, Points::Unit::share_of_case}
                                    : Points{*amount};
}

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

/// Only a scored problem accepts one, and only with more than no points.
Check scored_check(const JuryCall& call, const Run& run) {
    if (call.takes_points) {
        const std::string said(trim(run.errors));
        const std::optional<Points> points = points_of(run, call.rules);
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

class TestlibProtocol : public JuryProtocol {
public:
    int accepting_exit() const override { return ok_exit; }

    Strings lay_out(const Question& question, const RunRules&, const fs::path& inside,
                    FileSet& files) const override {
        files["output"] = question.output;
        Strings arguments = {inside / "input", inside / "output", inside / "answer"};
        append(arguments, question.settings.testlib_args);
        return arguments;
    }

    Check finding(const JuryCall& call, const Run& run) const override {
        const Ending ending = ending_of(run);
        if (ending == Ending::accepted) return {Check::Finding::accepted};
        if (ending == Ending::rejected) return rejection(run);
        if (ending == Ending::scored) return scored_check(call, run);
        return call.failure(run, "; it must exit with 0, 1 or 2");
    }

    bool may_have_crashed(const JuryCall& call, const Run& run) const override {
        return ending_of(run) == Ending::rejected && call.program.cites_itself(run);
    }

    std::optional<std::string> output_left(const JuryCall& call) const override {
        return read_plain_file(call.folder / "output", max_case_bytes).value_or("");
    }
};

}  // namespace

const JuryProtocol& testlib_protocol() {
    static const TestlibProtocol protocol;
    return protocol;
}

}  // namespace judge
