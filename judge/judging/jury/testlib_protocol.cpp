// Exit 0 accepts, 1 or 2 rejects, and 7 gives the points that start its message on stderr. That
// message may quote the submission, so no line of it can better what the exit code says.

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

/// A partial result N exits with N, or in some builds with 50 more, so only its words tell it from
/// any other ending.
bool is_partial(const Run& run) {
    constexpr int other_base = 50;
    static const Pattern closing(R"(^partially correct \(([0-9]+)\))");
    const Strings results = closing.captures(run.errors);
    return contains(results, std::to_string(run.exit_code)) ||
           contains(results, std::to_string(run.exit_code - other_base));
}

/// The olympiads' variants of testlib always exit with 0, and print a share of the full score.
/// testlib itself starts with "ok", and gives its standard output no meaning.
std::optional<double> share_below_one(const Run& run) {
    static const Pattern ok("^ok( |$)");
    if (!run.exited_with(ok_exit) || ok.found_in(first_line(run.errors))) return std::nullopt;
    const auto share = parse_number(trim(run.output));
    return share && *share >= 0 && *share < 1 ? share : std::nullopt;
}

/// A build of testlib may exit with 0 for points too.
bool says_points_and_no_ok(const Run& run) {
    static const Pattern points("^points [0-9]");
    static const Pattern ok("^ok ");
    return points.found_in(first_line(run.errors)) && !ok.found_in(run.errors);
}

/// Nothing for a partial result, which contest systems each weigh in a way of their own.
std::optional<Points> points_of(const Run& run, const RunRules& rules) {
    if (const auto share = share_below_one(run)) return Points{*share, Points::Unit::share_of_case};
    if (is_partial(run)) return std::nullopt;
    // One of these lines is testlib's. Any other is quoted, before or after it, and must not pay.
    static const Pattern closing("^points ([0-9][^[:space:]]*|points_info=)");
    const auto amounts = converted(closing.captures(run.errors), parse_number);
    const std::optional<double> amount = amounts.empty() ? std::nullopt : std::ranges::min(amounts);
    if (!amount) return std::nullopt;
    return rules.points_are_percent ? Points{*amount / 100, Points::Unit::share_of_case}
                                    : Points{*amount};
}

Ending ending_of(const Run& run) {
    if (!run.exited_with(run.exit_code)) return Ending::failed;  // a signal or a limit ended it
    switch (run.exit_code) {
        case ok_exit:
            return is_partial(run) || share_below_one(run) || says_points_and_no_ok(run)
                       ? Ending::scored
                       : Ending::accepted;
        case wrong_answer_exit:
        case wrong_format_exit:
        case extra_output_exit:
        case early_end_exit:
            return Ending::rejected;
        case points_exit:
            return Ending::scored;
        default:
            return is_partial(run) ? Ending::scored : Ending::failed;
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
