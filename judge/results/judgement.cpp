#include "results/judgement.hpp"

#include "results/run_json.hpp"
#include "support/base64.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

Json excerpt_as_json(const Excerpt& excerpt) {
    return {{"base64", base64(excerpt.text)},
            {"offset", excerpt.offset},
            {"first_line", excerpt.first_line},
            {"total_bytes", excerpt.total_bytes},
            {"total_lines", excerpt.total_lines},
            {"mark", excerpt.mark ? Json(*excerpt.mark) : Json()}};
}

Excerpt read_excerpt(const JsonValue& entry) {
    Excerpt excerpt{entry["base64"].bytes(),          read_count(entry["offset"]),
                    read_count(entry["first_line"]),  read_count(entry["total_bytes"]),
                    read_count(entry["total_lines"]), {}};
    if (const auto mark = entry.find("mark"))
        excerpt.mark = mark->integer(0, std::ssize(excerpt.text));
    return excerpt;
}

Json whole_evidence_as_json(const Evidence& evidence) {
    return {{"input", excerpt_as_json(evidence.input)},
            {"answer", excerpt_as_json(evidence.answer)},
            {"output", excerpt_as_json(evidence.output)},
            {"stderr", visible(evidence.errors)},
            {"answer_is_one_of_many", evidence.answer_is_one_of_many},
            {"picture_base64", base64(evidence.picture)},
            {"dialogue", visible(evidence.dialogue)}};
}

Evidence read_evidence(const JsonValue& entry) {
    return {.input = read_excerpt(entry["input"]),
            .answer = read_excerpt(entry["answer"]),
            .output = read_excerpt(entry["output"]),
            .errors = entry["stderr"].text(),
            .answer_is_one_of_many = entry["answer_is_one_of_many"].flag(),
            .picture = entry["picture_base64"].bytes(),
            .dialogue = entry["dialogue"].text()};
}

}  // namespace

Json judgement_as_json(const RunReport& run) {
    const SubmissionResult& result = run.results.at(0);
    const CaseResult* failing = result.failing_case();
    return {{"report", as_json(run)},
            {"details", visible(result.details)},
            {"notes", converted(result.notes, visible)},
            {"jury_notes", converted(result.jury_notes, visible)},
            {"evidence",
             failing && failing->evidence ? whole_evidence_as_json(*failing->evidence) : Json()}};
}

RunReport read_judgement(const JsonValue& judgement) {
    RunReport run = read_report(judgement["report"]);
    if (run.results.size() != 1 || run.problems.size() != 1)
        judgement["report"].fail("must have one problem and one result");
    SubmissionResult& result = run.results.front();
    result.details = judgement["details"].text();
    result.notes = judgement["notes"].texts();
    judgement.read_into("jury_notes", result.jury_notes);
    // Version 1 of the store has the one kind of those among the others.
    while (!result.notes.empty() && result.notes.back().starts_with("no picture")) {
        result.jury_notes.push_back(result.notes.back());
        result.notes.pop_back();
    }
    const auto evidence = judgement.find("evidence");
    if (const CaseResult* failing = result.failing_case(); failing && evidence) {
        result.cases[failing - result.cases.data()].evidence =
            std::make_shared<Evidence>(read_evidence(*evidence));
    }
    return run;
}

}  // namespace judge
