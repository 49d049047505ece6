#include "judging/explain/evidence.hpp"
#include "report/html/document.hpp"
#include "report/html/page.hpp"
#include "report/html/submission_data.hpp"
#include "report/terminal/audit_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "support/base64.hpp"
#include "support/encoding.hpp"

namespace judge::html {
namespace {

/// The script finds its place in the source by the length of what is shown before it.
Json of_mutant(const AuditResult& audit, const Mutant& mutant) {
    Json data = {{"file", mutant.file}, {"name", visible_line(mutant_text(audit, mutant))}};
    if (!mutant.change) return data;
    const ChangedLine line(audit.mutation.files[mutant.file].text, *mutant.change);
    data.update({{"line", line.number},
                 {"lead", count_chars(visible(line.before))},
                 {"from", visible(replace_all(line.old_text, "\r\n", "\n"))},
                 {"to", visible(replace_all(line.new_text, "\r\n", "\n"))}});
    return data;
}

/// Nothing else prints an input that the audit made, so the page has all of it while there is room.
Json of_audit_texts(const Evidence& evidence, const CaseData* data, std::size_t& room) {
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

Json of_missing_case(const AuditResult& audit, const MissingCase& missing, std::size_t& room) {
    const auto of_hole = [&](const Hole& hole) {
        Json data = of_mutant(audit, hole.mutant);
        data.update({{"message", visible_line(hole_text(audit, hole))},
                     {"reason", visible(hole.failure.message)},
                     {"isClosed", is_closed(missing, hole)}});
        return data;
    };
    const CaseResult& first = missing.holes.front().failure;
    return {{"holes", converted(missing.holes, of_hole)},

            {"texts", of_audit_texts(*first.evidence, &missing.data, room)},
            {"savedAs", missing.saved_as}};
}

Json of_check(const CheckResult& check, std::size_t& room) {
    const auto of_finding = [&](const Finding& finding) {
        return Json{
            {"isFault", finding.weight == Finding::Weight::fault},
            {"message", visible(trim(finding.message))},
            {"texts", finding.evidence ? of_audit_texts(*finding.evidence, finding.data.get(), room)
                                       : Json()}};
    };
    return {{"name", check.name},
            {"summary", visible_line(check.summary)},
            {"findings", converted(check.findings, of_finding)}};
}

}  // namespace

std::string page_of(const AuditResult& audit) {
    const MutationResult& mutation = audit.mutation;
    const auto of_file = [&](const SourceFile& file) {
        return Json{{"name", visible_line(short_name(audit.problem.name, file.name))},
                    {"text", visible(replace_all(file.text, "\r\n", "\n"))}};
    };
    const auto of_survivor = [&](const Survivor& survivor) {
        Json data = of_mutant(audit, survivor.mutant);
        data["tried"] = survivor.tried;
        return data;
    };
    std::size_t room = page_evidence_bytes;
    Json missing_cases = Json::array();
    Strings saved_too;
    for (const MissingCase& missing : mutation.missing_cases) {
        if (missing.holes.empty() && !missing.saved_as.empty())
            saved_too.push_back(missing.saved_as);
        if (!missing.holes.empty()) missing_cases.push_back(of_missing_case(audit, missing, room));
    }
    const Json checks =
        converted(audit.checks, [&](const CheckResult& check) { return of_check(check, room); });
    const Json data = {{"problem", of_summary(audit.problem)},
                       {"seed", audit.seed},
                       {"isolation", isolation_text(audit.isolation)},
                       {"conclusion", audit_conclusion(audit)},
                       {"fates", mutation.counts.total > 0 ? fates_text(mutation) : ""},
                       {"checks", checks},
                       {"missingCases", std::move(missing_cases)},
                       {"savedToo", saved_too},
                       {"survivors", converted(mutation.survivors, of_survivor)},
                       {"files", converted(mutation.files, of_file)}};
    return document("audit", data);
}

}  // namespace judge::html
