#include "report/terminal/search_text.hpp"

#include "analysis/timing/statistics.hpp"
#include "report/terminal/failure_text.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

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
        if (!stress.weakness.empty()) detail += "hint: " + stress.weakness + "\n";
    } else if (stress.found()) {
        outcome += visible(result.cases[0].message);
        detail +=
            search_text(stress) + "\n" + evidence_text(*result.cases[0].evidence, input_lines);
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
    const std::string failure =
        verdict_text(result) + "  " + visible_line(first_line(result.message)) + "\n";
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
    if (!slowest.has_edited_draws)
        detail +=
            "hint: the generator records no draws, so its inputs were only sampled, and not "
            "edited\n";
    return name +
           (result.verdict == Verdict::AC
                ? fmt::format("takes {} on the slowest input found, {:.1f}% of the limit\n",
                              duration_text(time_ms), 100 * time_ms / slowest.limit_ms)
                : failure) +
           indented(detail, "    ");
}

}  // namespace judge
