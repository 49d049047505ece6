#include "report/csv/csv.hpp"

#include "support/csv.hpp"

namespace judge {
namespace {

Strings cells_of(const SubmissionResult& result) {
    const CaseResult* failing = result.failing_case();
    return {
        text_cell(result.problem),
        text_cell(result.solution),
        verdict_text(result),
        score_text(result.score(), {}),
        score_text(result.scorecard ? result.scorecard->max_score : std::nullopt, {}),
        result.expectation.is_partial() ? "partial" : verdicts_text(result.expectation.verdicts),
        result.as_expected ? "true" : "false",
        text_cell(result.language),
        text_cell(result.style),
        std::to_string(result.bytes),
        std::to_string(result.chars),
        std::to_string(result.cases_passed()),
        std::to_string(result.cases_total),
        fmt::format("{:.1f}", result.slowest_ms()),
        std::to_string(result.peak_memory_kib()),
        text_cell(failing ? failing->id : ""),
        text_cell(result.message)};
}

}  // namespace

std::string csv_of(const RunReport& run) {
    const Strings heads = split_words(
        "problem solution verdict score max_score expected as_expected language style bytes chars "
        "cases_passed cases_total time_ms memory_kib failing_case message");
    std::string csv = csv_row(heads);
    for (const SubmissionResult& result : run.results) csv += csv_row(cells_of(result));
    for (const RefusedProblem& problem : run.refused_problems) {
        Strings cells = {text_cell(problem.name), "", "refused", "", "", "", "false"};
        cells.resize(heads.size() - 1);
        cells.push_back(
            text_cell(join(converted(problem.errors, std::mem_fn(&Diagnostic::text)), "; ")));
        csv += csv_row(cells);
    }
    return csv;
}

}  // namespace judge
