#include "report/json/json_report.hpp"

#include "report/terminal/audit_conclusion.hpp"
#include "report/terminal/audit_text.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

Json mutant_as_json(const AuditResult& audit, const Mutant& mutant) {
    const SourceFile& file = audit.mutation.files[mutant.file];
    Json fields = {{"solution", visible(file.solution)}, {"file", visible(file.name)}};
    if (!mutant.change) return fields;
    const ChangedLine line(file.text, *mutant.change);
    const std::string changed = fmt::format("{}{}{}", line.before, line.new_text, line.after);
    fields.update({{"line", line.number},
                   {"column", line.column},
                   {"change", visible(mutant.change->kind)},
                   {"from", visible(line.old_text)},
                   {"to", visible(line.new_text)},
                   {"changed_line", visible(changed)}});
    return fields;
}

Json evidence_as_json(const Evidence& evidence) {
    return {{"input", visible(evidence.input.text)},
            {"answer", visible(evidence.answer.text)},
            {"output", visible(evidence.output.text)},
            {"is_cut",
             evidence.input.is_cut() || evidence.answer.is_cut() || evidence.output.is_cut()}};
}

/// The holes come first.
Json findings_as_json(const AuditResult& audit) {
    Json findings = Json::array();
    const std::vector<MissingCase>& missing = audit.mutation.missing_cases;
    for (std::size_t index = 0; index < missing.size(); ++index) {
        for (const Hole& hole : missing[index].holes) {
            Json entry = {{"check", "cases"},
                          {"severity", "hole"},
                          {"message", visible(hole_text(audit, hole))},
                          {"verdict", name_of(hole.failure.verdict)},
                          {"missing_case", index},
                          {"closed", is_closed(missing[index], hole)}};
            entry.update(mutant_as_json(audit, hole.mutant));
            entry.update(evidence_as_json(*hole.failure.evidence));
            findings.push_back(std::move(entry));
        }
    }
    const auto add = [&](const std::string& check, const Finding& finding) {
        Json entry = {{"check", check},
                      {"severity", finding.weight == Finding::Weight::fault ? "fault" : "warning"},
                      {"message", visible(trim(finding.message))}};
        if (finding.evidence) entry.update(evidence_as_json(*finding.evidence));
        findings.push_back(std::move(entry));
    };
    for (const CheckResult& check : audit.checks) {
        for (const Finding& finding : check.findings) add(check.name, finding);
    }
    for (const MissingCase& suspicion : audit.mutation.suspicions)
        add("cases", suspicion_of(audit, suspicion));
    return findings;
}

Json counts_as_json(const MutationResult& mutation) {
    const MutantCounts& counts = mutation.counts;
    return {{"total", counts.total},
            {"tried", counts.tried()},
            {"hunted", mutation.hunted()},
            {"caught", counts.caught},
            {"holes", mutation.mutant_holes()},
            {"survived", mutation.survivors.size()},
            {"suspected", counts.suspected},
            {"stopped", counts.stopped},
            {"same_program", counts.same_program},
            {"not_compiled", counts.not_compiled}};
}

}  // namespace

Json as_json(const AuditResult& audit) {
    const auto of_check = [](const CheckResult& check) {
        return Json{{"check", check.name}, {"summary", visible(check.summary)}};
    };
    const auto of_missing = [](const MissingCase& missing) {
        return Json{{"input", visible(missing.data.input)},
                    {"answer", visible(missing.data.answer)},
                    {"saved_as", missing.saved_as.empty() ? Json() : Json(missing.saved_as)}};
    };
    const auto of_survivor = [&](const Survivor& survivor) {
        Json entry = mutant_as_json(audit, survivor.mutant);
        entry["tried"] = survivor.tried;
        return entry;
    };
    return report_of("audit",
                     {{"problem", visible(audit.problem.name)},
                      {"seed", audit.seed},
                      {"isolation", name_of(audit.isolation)},
                      {"passed", !audit.has_proof_against()},
                      {"could_tell", audit.mutation.could_tell()},
                      {"interrupted", audit.was_interrupted},
                      {"conclusion", visible(audit_conclusion(audit))},
                      {"checks", converted(audit.checks, of_check)},
                      {"findings", findings_as_json(audit)},
                      {"mutants", counts_as_json(audit.mutation)},
                      {"missing_cases", converted(audit.mutation.missing_cases, of_missing)},
                      {"survivors", converted(audit.mutation.survivors, of_survivor)}});
}

Json as_json(const ContestAudit& contest) {
    const auto of_each = [](const auto& items) {
        return converted(items, [](const auto& item) { return as_json(item); });
    };
    const bool has_failed = std::ranges::any_of(contest.audits, &AuditResult::has_proof_against);
    return report_of("audits", {{"passed", !has_failed && contest.refused_problems.empty()},
                                {"interrupted", contest.was_interrupted},
                                {"conclusion", audit_conclusion(contest)},
                                {"audits", of_each(contest.audits)},
                                {"refused_problems", of_each(contest.refused_problems)}});
}

}  // namespace judge
