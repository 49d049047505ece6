#include "report/terminal/slowest_text.hpp"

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
