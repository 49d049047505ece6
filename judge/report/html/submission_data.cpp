#include "report/html/submission_data.hpp"

#include "judging/explain/evidence.hpp"
#include "report/terminal/failure_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/score_text.hpp"
#include "report/terminal/table.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/base64.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::html {
namespace {

constexpr std::size_t longest_source_chars = 64 * kib;
constexpr std::size_t longest_brief_chars = 160;

/// Escapes make a text safe to show, but a copy needs the bytes that they stand for.
void add_bytes_if_escaped(Json& data, std::string_view bytes, std::string_view shown) {
    if (shown != bytes) data["base64"] = base64(bytes);
}

Json of_command(const std::string& line) {
    if (line.empty()) return nullptr;
    const std::string shown = visible_line(line);
    Json data = {{"text", shown}};
    add_bytes_if_escaped(data, line, shown);
    return data;
}

Json of_source(const std::string& source) {
    if (source.empty()) return nullptr;
    Excerpt excerpt = excerpt_of(source);
    excerpt.text = first_chars(source, longest_source_chars);
    return of_excerpt(excerpt);
}

}  // namespace

Json of_excerpt(const Excerpt& excerpt) {
    const std::string_view text = excerpt.text;
    // Bytes can first differ in the middle of a character, which must not be split.
    const std::size_t mark = start_of_char(text, excerpt.mark.value_or(text.size()));
    Json data = {{"text", visible(text.substr(0, mark))},
                 {"firstLine", excerpt.first_line},
                 {"totalLines", excerpt.total_lines},
                 {"offset", excerpt.offset},
                 {"shownBytes", text.size()},
                 {"totalBytes", excerpt.total_bytes}};
    if (excerpt.mark) data["rest"] = visible(text.substr(mark));
    if (!excerpt.is_cut()) add_bytes_if_escaped(data, text, visible(text));
    return data;
}

Json of_texts(const Evidence& evidence) {
    return {{"input", of_excerpt(evidence.input)},
            {"answer", of_excerpt(evidence.answer)},
            {"output", of_excerpt(evidence.output)},
            {"errors", visible(evidence.errors)},
            {"oneOfMany", evidence.answer_is_one_of_many}};
}

Json of_found_texts(const Evidence& evidence, const CaseData* data, std::size_t& room) {
    Json texts = of_texts(evidence);
    texts["dialogue"] = visible(evidence.dialogue);
    // In a later pass, the input that is shown is not the case's.
    const bool is_it = data && data->input.size() == evidence.input.total_bytes &&
                       data->input.starts_with(evidence.input.text);
    if (is_it && evidence.input.is_cut() && data->input.size() <= room) {
        room -= data->input.size();
        texts["input"]["base64"] = base64(data->input);
    }
    return texts;
}

Json of_finding(const Finding& finding, std::size_t& room) {
    return {{"isFault", finding.weight == Finding::Weight::fault},
            {"message", visible(trim(finding.message))},
            {"texts", finding.evidence ? of_found_texts(*finding.evidence, finding.data.get(), room)
                                       : Json()}};
}

Json of_tolerances(const Tolerances& tolerances) {
    return {{"text", tolerance_text(tolerances)}, {"warning", tolerance_warning(tolerances)}};
}

Json of_summary(const ProblemSummary& problem) {
    Json entry = as_json(problem);
    entry["tolerance"] = of_tolerances(problem.tolerances);
    return entry;
}

SubmissionData::SubmissionData(std::size_t failing_submissions, const Hints& hints)
    : hints_(hints),
      share_bytes_(page_evidence_bytes / std::max<std::size_t>(failing_submissions, 1)) {}

Json SubmissionData::describe(const SubmissionResult& result) {
    const CaseResult* failing = result.failing_case();
    Json data = as_json(result);
    data.update({{"name", short_name(result.problem, result.solution)},
                 {"details", visible(result.details)},
                 {"notes", visible(result.notes_text())},
                 {"hint", hints_.on(result.advice)},
                 {"again", of_command(hints_.judge_again(result, nullptr))},
                 {"source", of_source(result.source)},
                 {"passed", result.cases_passed()},
                 {"slowestMs", result.slowest_ms()},
                 {"memoryKib", result.peak_memory_kib()},
                 {"failing", failing ? Json(failing - result.cases.data()) : Json()}});

    for (std::size_t i = 0; result.scorecard && i < result.scorecard->groups.size(); ++i)
        data["groups"][i]["reason"] = why_points_were_lost(result, result.scorecard->groups[i]);

    const std::size_t end_of_share = pool_bytes_ + share_bytes_;
    auto entry = data["cases"].begin();
    for (const CaseResult& test : result.cases) {
        const bool is_full = &test == failing || pool_bytes_ < end_of_share;
        adapt(*entry++, result, test, is_full ? Detail::full : Detail::brief);
    }
    return data;
}

void SubmissionData::adapt(Json& data, const SubmissionResult& result, const CaseResult& test,
                           Detail detail) {
    // A page may hold a great many cases, so each keeps only what is drawn.
    for (const char* unused : {"hash", "cpu_ms", "wall_ms", "message", "crash"}) data.erase(unused);
    const bool explains_score = test.score && !test.message.empty();
    if (test.verdict == Verdict::AC && !explains_score) return;
    const std::string crash = test.crash ? "\n" + crash_text(*test.crash) : "";
    data["reason"] =
        pooled(detail == Detail::full ? visible(test.message) + crash
                                      : visible(abridged(test.message, longest_brief_chars, " …")));
    if (test.verdict == Verdict::AC) return;
    data["again"] = of_command(hints_.judge_again(result, &test));
    if (!test.evidence || detail == Detail::brief) return;
    data["evidence"] = describe(*test.evidence);
    if (test.evidence->input.is_cut())
        data["printInput"] = of_command(hints_.print_input(result, test));
}

Json SubmissionData::describe(const Evidence& evidence) {
    // In an <img>, an SVG can neither run scripts nor load anything.
    const std::string picture = "data:image/svg+xml;base64," + base64(evidence.picture);
    Json data = of_texts(evidence);
    data.update({{"dialogue", visible(evidence.dialogue)},
                 {"picture", evidence.picture.empty() ? "" : picture},
                 {"onlyFirst", evidence.was_not_illustrated ? most_illustrated : 0}});
    for (Json& field : data) field = pooled(std::move(field));
    return data;
}

std::size_t SubmissionData::pooled(Json value) {
    const auto [entry, is_new] = index_of_.try_emplace(value.dump(), pool_.size());
    if (is_new) {
        pool_bytes_ += entry->first.size();
        pool_.push_back(std::move(value));
    }
    return entry->second;
}

}  // namespace judge::html
