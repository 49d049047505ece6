#include "report/json/json_report.hpp"

#include "support/encoding.hpp"

namespace judge {
namespace {

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(visible(text));
}

Json count_or_null(std::uint64_t count) {
    return count == 0 ? Json() : Json(count);
}

Json doubt_as_json(const std::optional<Finding>& doubt) {
    if (!doubt) return nullptr;
    return {{"message", visible(trim(doubt->message))}, {"input", visible(doubt->data->input)}};
}

Json growth_as_json(const GroupTiming& group) {
    if (!group.growth) return nullptr;
    return {{"of", group.size_unit},
            {"exponent", group.growth->exponent},
            {"interval", {group.growth->low, group.growth->high}}};
}

Json group_as_json(const GroupTiming& group) {
    return {{"group", visible(group.group)},
            {"cases", group.cases.size()},
            {"median_ms", rounded_ms(group.median_ms)},
            {"memory_kib", group.memory_kib},
            {"instructions", count_or_null(group.instructions)},
            {"growth", growth_as_json(group)}};
}

}  // namespace

Json timing_as_json(const Timing& timing) {
    Json entry = {{"solution", visible(timing.result.solution)},
                  {"verdict", verdict_as_json(timing.result.verdict)},
                  {"message", visible(timing.result.message)},
                  {"median_ms", nullptr},
                  {"ratio", nullptr},
                  {"ratio_interval", nullptr},
                  {"comparison", nullptr},
                  {"instructions", count_or_null(timing.instructions)}};
    if (!timing.is_timed()) return entry;
    entry.update({{"median_ms", rounded_ms(timing.median_ms)},
                  {"ratio", timing.ratio.estimate},
                  {"ratio_interval", {timing.ratio.low, timing.ratio.high}},
                  {"comparison", timing.ratio.comparison()},
                  {"could_tell", timing.ratio.is_told()},
                  {"memory_kib", timing.memory_kib},
                  {"slowest_case", visible(timing.slowest_case().id)},
                  {"slowest_case_ms", rounded_ms(timing.slowest_case().median_ms)},
                  {"rounds_ms", converted(timing.rounds_ms, rounded_ms)},
                  {"groups", converted(timing.groups, group_as_json)}});
    return entry;
}

Json total_as_json(const AuthorTotal& total) {
    return {{"author", visible(total.author)}, {"rank", total.rank},
            {"points", total.points},          {"score", score_as_json(total.score)},
            {"problems", total.problems},      {"records", total.records},
            {"challenges", total.challenges}};
}

Json as_json(const std::vector<BoardEntry>& board, BoardOrder order) {
    const auto of_entry = [](const BoardEntry& entry) {
        Json fields = identity_as_json(entry.attempt);
        fields.update({{"cpu_ms", rounded_ms(entry.attempt.time_ms)},
                       {"rank", entry.in_language.rank},
                       {"record", entry.in_language.record},
                       {"language_points", entry.in_language.points},
                       {"overall_rank", entry.overall.rank},
                       {"overall_record", entry.overall.record},
                       {"points", entry.overall.points},
                       {"place", entry.place},
                       {"author", text_or_null(entry.attempt.author)},
                       {"submitted", text_or_null(entry.attempt.submitted)},
                       {"unbeaten", entry.is_unbeaten},
                       {"score", score_as_json(entry.attempt.score)},
                       {"max_score", score_as_json(entry.attempt.max_score)}});
        return fields;
    };

    return report_of("board", {{"ranked_by", fmt::format("{}s", unit_of(order))},
                               {"entries", converted(board, of_entry)},
                               {"authors", converted(totals_by_author(board), total_as_json)}});
}

Json as_json(const History& history) {
    const auto of_line = [](const HistoryLine& line) {
        return Json{{"id", line.entry.id()},
                    {"file", visible(line.entry.file)},
                    {"author", text_or_null(line.entry.author)},
                    {"submitted", text_or_null(line.entry.submitted)},
                    {"language", line.language ? Json(line.language->id) : Json()},
                    {"style", name_of(line.style)},
                    {"bytes", line.entry.source.size()},
                    {"chars", count_chars(line.entry.source)},
                    {"took_record", line.records.in_language.is_taken},
                    {"took_overall_record", line.records.overall.is_taken}};
    };
    return report_of("history", {{"problem", visible(history.problem)},
                                 {"ranked_by", fmt::format("{}s", unit_of(history.order))},
                                 {"entries", converted(history.lines, of_line)}});
}

Json as_json(const StressResult& stress) {
    const SubmissionResult& result = stress.submission;
    return report_of(
        "stress", {{"problem", visible(result.problem)},
                   {"solution", visible(result.solution)},
                   {"seed", stress.seed},
                   {"found", stress.found()},
                   {"tried", stress.tried},
                   {"verdict", verdict_as_json(result.verdict)},
                   {"message", visible(stress.found() ? result.cases[0].message : result.message)},
                   {"input", visible(stress.smallest.input)},
                   {"answer", visible(stress.smallest.answer)},
                   {"output", stress.found() ? visible(stress.output) : ""},
                   {"suspicion", doubt_as_json(stress.suspicion)},
                   {"disagreement", doubt_as_json(stress.disagreement)},
                   {"can_prove", stress.can_prove}});
}

Json as_json(const SlowestResult& slowest) {
    const SubmissionResult& result = slowest.submission;
    const auto median_or_null = [](const std::vector<double>& times) {
        return times.empty() ? Json() : Json(rounded_ms(median(times)));
    };
    return report_of("slowest", {{"problem", visible(result.problem)},
                                 {"solution", visible(result.solution)},
                                 {"seed", slowest.seed},
                                 {"found", slowest.found.has_value()},
                                 {"tried", slowest.tried},
                                 {"verdict", verdict_as_json(result.verdict)},
                                 {"message", visible(result.message)},
                                 {"input", visible(slowest.found.value_or(CaseData()).input)},
                                 {"time_ms", median_or_null(slowest.found_ms)},
                                 {"repeats_ms", converted(slowest.found_ms, rounded_ms)},
                                 {"existing_case", text_or_null(slowest.existing_id)},
                                 {"existing_ms", median_or_null(slowest.existing_ms)},
                                 {"limit_ms", slowest.limit_ms},
                                 {"can_prove", slowest.can_prove}});
}

Json as_json(const BenchResult& bench) {
    return report_of("bench", {{"problem", visible(bench.problem.name)},
                               {"seed", bench.seed},
                               {"isolation", name_of(bench.isolation)},
                               {"rounds", bench.rounds},
                               {"selection", converted(bench.selection, visible)},
                               {"results", converted(bench.timings, timing_as_json)}});
}

Json as_json(const std::vector<Change>& changes) {
    const auto of_change = [](const Change& change) {
        return Json{{"change", change.kind},
                    {"subject", visible(change.subject)},
                    {"message", visible(change.message)},
                    {"regression", change.is_regression}};
    };
    return report_of("diff", {{"changes", converted(changes, of_change)}});
}

Json as_json(const std::vector<Problem>& problems) {
    const auto id_of = [](const Case& test) { return visible(test.id); };
    const auto name_of_stored = [](const SubmissionRef& stored) { return visible(stored.name); };
    const auto of_listed = [&](const Problem& problem) {
        return Json{{"name", visible(problem.name)},
                    {"title", visible(problem.title)},
                    {"cases", converted(problem.cases, id_of)},
                    {"solutions", converted(problem.submissions, name_of_stored)}};
    };
    return report_of("list", {{"problems", converted(problems, of_listed)}});
}

Json as_json(const Check& check) {
    return report_of("check",
                     {{"verdict", name_of(check.is_accepted() ? Verdict::AC : Verdict::WA)},
                      {"message", visible(check.message)}});
}

}  // namespace judge
