#include "judging/explain/evidence.hpp"
#include "report/html/document.hpp"
#include "report/html/page.hpp"
#include "report/html/submission_data.hpp"
#include "report/terminal/audit_conclusion.hpp"
#include "report/terminal/audit_text.hpp"
#include "report/terminal/run_printer.hpp"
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

            {"texts", of_found_texts(*first.evidence, &missing.data, room)},
            {"savedAs", missing.saved_as}};
}

Json of_check(const CheckResult& check, std::size_t& room) {
    return {{"name", check.name},
            {"summary", visible_line(check.summary)},
            {"findings", converted(check.findings, [&](const Finding& finding) {
                 return of_finding(finding, room);
             })}};
}

Json of_audit(const AuditResult& audit, std::size_t& room) {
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

    Json missing_cases = Json::array();
    Strings saved_too;
    for (const MissingCase& missing : mutation.missing_cases) {
        if (missing.holes.empty() && !missing.saved_as.empty())
            saved_too.push_back(missing.saved_as);
        if (!missing.holes.empty()) missing_cases.push_back(of_missing_case(audit, missing, room));
    }
    Json checks =
        converted(audit.checks, [&](const CheckResult& check) { return of_check(check, room); });
    for (const MissingCase& suspicion : mutation.suspicions)
        checks.back()["findings"].push_back(of_finding(suspicion_of(audit, suspicion), room));
    return {{"problem", of_summary(audit.problem)},
            {"seed", audit.seed},
            {"isolation", isolation_text(audit.isolation)},
            {"conclusion", visible_line(audit_conclusion(audit))},
            {"passed", !audit.has_proof_against()},
            {"couldTell", mutation.could_tell()},
            {"fates", mutation.counts.total > 0 ? fates_text(mutation) : ""},
            {"checks", checks},
            {"missingCases", std::move(missing_cases)},
            {"savedToo", saved_too},
            {"survivors", converted(mutation.survivors, of_survivor)},
            {"files", converted(mutation.files, of_file)}};
}

}  // namespace

std::string page_of(const ContestAudit& contest) {
    std::size_t room = page_evidence_bytes;
    return document(
        "audit",
        {{"conclusion", audit_conclusion(contest)},
         {"audits", converted(contest.audits,
                              [&](const AuditResult& audit) { return of_audit(audit, room); })},
         {"refused_problems",
          converted(contest.refused_problems,
                    [](const RefusedProblem& problem) { return as_json(problem); })}});
}

}  // namespace judge::html
