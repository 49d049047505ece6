#include "report/terminal/search_text.hpp"

#include "analysis/timing/statistics.hpp"
#include "report/terminal/audit_text.hpp"
#include "report/terminal/failure_text.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

std::string hints_text(const Strings& hints) {
    return join(
        converted(hints,
                  [](const std::string& hint) { return "hint: " + visible_line(hint) + "\n"; }),
        "");
}

std::string peers_text(const StressResult& stress) {
    if (stress.peers.empty()) return "";
    const std::string others =
        stress.peers.size() == 1 ? "" : ", and no other accepted solution disagrees";
    return "the reference is " + visible_line(stress.peers[0]) + others + "\n";
}

std::string against_existing(const SlowestResult& slowest) {
    if (slowest.existing_id.empty()) return "";
    const std::string existing =
        fmt::format("the slowest existing case, {} ({})", visible_line(slowest.existing_id),
                    duration_text(median(slowest.existing_ms)));
    // Only what shows in every one of the repeats is claimed.
    if (slowest.found_ms.front() <= slowest.existing_ms.back())
        return "not clearly slower than " + existing + "\n";
    return fmt::format("{}{:.1f} times as long as {}\n",
                       slowest.submission.verdict == Verdict::TLE ? "at least " : "",
                       median(slowest.found_ms) / median(slowest.existing_ms), existing);
}

}  // namespace

std::string search_text(const StressResult& stress) {
    const std::string cases = counted(stress.tried, "case");
    if (stress.submission.verdict == Verdict::AC) {
        return fmt::format("no failure in {}; another --seed tries others", cases);
    }
    if (!stress.found()) return "";
    return fmt::format(
        "found after {}; shrunk from {} to {} in {}{}", cases, with_commas(stress.first_bytes),
        counted(stress.smallest.input.size(), "byte"), counted(stress.shrinking.steps, "step"),
        stress.shrinking.was_cut_short ? ", and stopped early (see --shrink-for)" : "");
}

void print_stress(const StressResult& stress, const Hints& hints, Console& console) {
    constexpr std::size_t input_lines = 60;
    const SubmissionResult& result = stress.submission;
    std::string outcome = console.paint(Tone::bad, verdict_text(result)) + "  ";
    std::string detail = notes_text(result);
    if (result.verdict == Verdict::AC) {
        outcome = console.paint(Tone::good, search_text(stress));
        if (stress.peers == Strings{result.solution})
            detail +=
                "hint: it is the only accepted solution, so it was held only to its own answers\n";
        detail += hints_text(stress.weaknesses);
    } else if (const auto& doubt = stress.suspicion ? stress.suspicion : stress.disagreement) {
        outcome = console.paint(Tone::warning, result.message);
        detail += finding_text(*doubt, console) + hints_text(stress.weaknesses);
    } else if (stress.found()) {
        outcome += visible(result.cases[0].message);
        detail += search_text(stress) + "\n" + peers_text(stress) +
                  evidence_text(*result.cases[0].evidence, input_lines);
        if (result.cases[0].crash) detail += crash_text(*result.cases[0].crash);
    } else {
        outcome += visible(result.message);
        detail += failure_text(result, hints);
    }
    console.print(fmt::format("  {}  {}\n{}", visible_line(result.solution), outcome,
                              indented(detail, "    ")));
}

std::string slowest_text(const SlowestResult& slowest, const Hints& hints) {
    const SubmissionResult& result = slowest.submission;
    const std::string name = "  " + visible_line(result.solution) + "  ";
    const std::string failure = (slowest.found && !slowest.can_prove ? "only a suspicion: " : "") +
                                verdict_text(result) + "  " +
                                visible_line(first_line(result.message)) + "\n";
    if (!slowest.found)
        return name + failure + indented(notes_text(result) + failure_text(result, hints), "    ");

    const double time_ms = median(slowest.found_ms);
    std::string detail = notes_text(result) + against_existing(slowest);
    detail +=
        fmt::format("found among {}; {} took from {} to {}{}\n", counted(slowest.tried, "input"),
                    counted(slowest.found_ms.size(), "repeat"),
                    duration_text(slowest.found_ms.front()), duration_text(slowest.found_ms.back()),
                    slowest.is_checked ? "" : "; its output was not checked");
    Evidence shown;
    shown.input = excerpt_of(slowest.found->input);
    if (const auto& evidence = result.cases.front().evidence) shown.errors = evidence->errors;
    detail += evidence_text(shown);
    detail += hints_text(slowest.weaknesses);
    return name +
           (result.verdict == Verdict::AC
                ? fmt::format("takes {} on the slowest input found, {:.1f}% of the limit\n",
                              duration_text(time_ms), 100 * time_ms / slowest.limit_ms)
                : failure) +
           indented(detail, "    ");
}

}  // namespace judge
