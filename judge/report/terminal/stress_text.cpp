#include "report/terminal/stress_text.hpp"

#include "report/terminal/failure_text.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {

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

}  // namespace judge
