#include "report/terminal/audit_conclusion.hpp"

#include "report/terminal/run_printer.hpp"
#include "report/terminal/table.hpp"

namespace judge {
namespace {

std::string share_text(std::size_t part, std::size_t whole) {
    return fmt::format("{} of {} ({}%)", with_commas(part), with_commas(whole), 100 * part / whole);
}

std::string reach_of(const MutationResult& mutation) {
    const MutantCounts& counts = mutation.counts;
    if (counts.tried() == 0) return "no mutant was tried";
    const std::string tried = "mutants tried: " + share_text(counts.tried(), counts.total);
    if (mutation.passed() == 0) return tried + ", and none is seen to pass every case";
    return tried + "; of those that pass every case, hunted: " +
           share_text(mutation.hunted(), mutation.passed());
}

std::string help_for(const MutationResult& mutation) {
    const MutantCounts& counts = mutation.counts;
    if (counts.total == 0) return "it needs an accepted solution in a language that has mutations";
    if (!mutation.can_prove && mutation.passed() > 0)
        return "no validator vouches for new inputs, so name one with --validator FILE, or a "
               "--generator FILE";
    if (!mutation.obstacle.empty() && mutation.passed() > 0)
        return fmt::format("{}; a --generator FILE would help", first_line(mutation.obstacle));
    if (counts.untried == 0 && mutation.passed() == 0)
        return "no mutant ran to its end, so another accepted solution would help";
    if (counts.tried() == 0 || counts.untried == 0) return "a longer --for would help";
    const double seconds =
        mutation.seconds * static_cast<double>(counts.total) / static_cast<double>(counts.tried());
    return fmt::format("--for {:.0f} would try about all", 10 * std::ceil(seconds / 10));
}

std::string outcome_of(const AuditResult& audit) {
    const std::size_t holes = audit.open_holes();
    const std::size_t faults = audit.count(Finding::Weight::fault);
    Strings proven;
    if (holes > 0) proven.push_back(counted(holes, "hole"));
    if (faults > 0) proven.push_back(counted(faults, "fault"));
    if (!proven.empty())
        return fmt::format("not to be trusted yet: {} {}", join(proven, " and "),
                           holes + faults == 1 ? "stands" : "stand");
    if (audit.checks.empty())
        return "nothing was checked, as the solutions were still being judged";
    if (!audit.mutation.could_tell())
        return "no fault was found, but the audit could not tell whether the cases have holes";
    return audit.closed_holes() > 0 ? "no proven hole or fault stands"
                                    : "no hole or fault was found";
}

}  // namespace

std::string audit_conclusion(const AuditResult& audit) {
    Strings parts = {outcome_of(audit)};
    if (audit.closed_holes() > 0)
        parts.push_back("new cases close " + counted(audit.closed_holes(), "hole"));
    if (const std::size_t warnings = audit.count(Finding::Weight::warning))
        parts.push_back(counted(warnings, "warning"));
    parts.push_back(reach_of(audit.mutation));
    if (audit.was_interrupted) {
        parts.emplace_back("the audit was cut short");
    } else if (!audit.has_proof_against() && !audit.mutation.could_tell()) {
        parts.push_back(help_for(audit.mutation));
    }
    return join(parts, "; ");
}

std::string audit_conclusion(const ContestAudit& contest) {
    const auto is_unsure = [](const AuditResult& audit) {
        return !audit.has_proof_against() && !audit.mutation.could_tell();
    };
    const std::size_t failed =
        std::ranges::count_if(contest.audits, &AuditResult::has_proof_against);
    const std::size_t unsure = std::ranges::count_if(contest.audits, is_unsure);
    Strings parts;
    const auto add = [&](std::size_t count, std::string_view outcome) {
        if (count > 0) parts.push_back(fmt::format("{} {}", with_commas(count), outcome));
    };
    add(failed, "with a hole or a fault");
    add(unsure, "where the audit could not tell");
    add(contest.audits.size() - failed - unsure, "with none found");
    add(contest.refused_problems.size(), "refused");
    return counted(contest.audits.size() + contest.refused_problems.size(), "problem") + ": " +
           join(parts, ", ") + (contest.was_interrupted ? "; the audit was cut short" : "");
}

Tone tone_of(const AuditResult& audit) {
    return audit.has_proof_against()     ? Tone::bad
           : audit.mutation.could_tell() ? Tone::good
                                         : Tone::warning;
}

void print_contest_audit(const ContestAudit& contest, Console& console) {
    Table table("lrrrrrl");
    table.add({"problem", "holes", "faults", "warnings", "tried", "hunted"});
    for (const AuditResult& audit : contest.audits) {
        const MutationResult& mutation = audit.mutation;
        table.add({audit.problem.name, with_commas(audit.open_holes()),
                   with_commas(audit.count(Finding::Weight::fault)),
                   with_commas(audit.count(Finding::Weight::warning)),
                   with_commas(mutation.counts.tried()) + "/" + with_commas(mutation.counts.total),
                   with_commas(mutation.hunted()) + "/" + with_commas(mutation.passed()),
                   tone_of(audit) == Tone::warning ? "could not tell" : ""});
    }
    console.print(refused_problems_text(contest.refused_problems) + table.text() +
                  audit_conclusion(contest) + "\n");
}

}  // namespace judge
