#include "report/terminal/audit_text.hpp"

#include "report/terminal/failure_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t most_holes_in_full = 3;
constexpr std::size_t most_survivors_listed = 20;

std::string end_of(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return std::string(text);
    return "…" + std::string(text.substr(start_of_char(text, text.size() - bytes)));
}

/// The line before and after, cut to the part about the change, as a golfed one must be.
std::string changed_line_text(const ChangedLine& line, const Console& console) {
    constexpr std::size_t context = 32;
    const std::size_t indent = std::min(line.before.find_first_not_of(" \t"), line.before.size());
    const std::string before = visible_line(end_of(line.before.substr(indent), context));
    const std::string after = visible_line(abridged(line.after, context));
    const auto version = [&](char sign, Tone tone, std::string_view text) {
        return fmt::format("{} {}{}{}\n", sign, before,
                           console.paint(tone, visible_line(abridged(text, 2 * context))), after);
    };
    return version('-', Tone::strong, line.old_text) + version('+', Tone::bad, line.new_text);
}

std::string missing_case_text(const AuditResult& audit, const MissingCase& missing,
                              const Console& console) {
    if (missing.holes.empty() && !missing.saved_as.empty())
        return "saved too, for mistakes like these: " + missing.saved_as + "\n";
    std::string text;
    for (const Hole& hole : missing.holes) {
        const bool is_first = &hole == missing.holes.data();
        const bool is_early = &hole - missing.holes.data() < static_cast<long>(most_holes_in_full);
        text += fmt::format("{}: {}\n", console.paint(Tone::bad, is_first ? "hole" : "also"),
                            visible_line(hole_text(audit, hole)));
        std::string detail;
        if (hole.mutant.change && is_early) {
            const std::string& source = audit.mutation.files[hole.mutant.file].text;
            detail = changed_line_text({source, *hole.mutant.change}, console);
        }
        if (is_first) {
            detail += evidence_text(*hole.failure.evidence);
            if (!missing.saved_as.empty()) detail += "saved as " + missing.saved_as + "\n";
        }
        text += indented(detail, "  ");
    }
    return text;
}

std::string survivors_text(const AuditResult& audit) {
    const std::vector<Survivor>& survivors = audit.mutation.survivors;
    if (survivors.empty()) return "";
    Table table("lr");
    for (std::size_t i = 0; i < std::min(survivors.size(), most_survivors_listed); ++i) {
        table.add({mutant_text(audit, survivors[i].mutant), counted(survivors[i].tried, "input")});
    }
    std::string list = table.text();
    if (survivors.size() > most_survivors_listed) {
        list += fmt::format("and {} more, which --html and --json list\n",
                            with_commas(survivors.size() - most_survivors_listed));
    }
    return "perhaps harmless, as they pass every case and all the inputs tried:\n" +
           indented(list, "  ");
}

}  // namespace

ChangedLine::ChangedLine(const std::string& source, const SourceChange& change)
    : old_text(std::string_view(source).substr(change.offset, change.length)),
      new_text(change.replacement),
      after(first_line(std::string_view(source).substr(change.offset + change.length))) {
    const std::string_view above = std::string_view(source).substr(0, change.offset);
    number = 1 + std::count(above.begin(), above.end(), '\n');
    before = above.substr(above.rfind('\n') + 1);
    column = 1 + count_chars(before);
    if (after.ends_with('\r')) after.remove_suffix(1);
}

std::string mutant_text(const AuditResult& audit, const Mutant& mutant) {
    constexpr std::size_t most_chars = 30;
    const SourceFile& file = audit.mutation.files[mutant.file];
    if (!mutant.change) return short_name(audit.problem.name, file.solution);

    const ChangedLine line(file.text, *mutant.change);
    const std::string into =
        line.new_text.empty() ? "" : fmt::format(" to `{}`", abridged(line.new_text, most_chars));
    return fmt::format("{}:{}:{}: {} `{}`{}", short_name(audit.problem.name, file.name),
                       line.number, line.column, mutant.change->kind,
                       abridged(line.old_text, most_chars), into);
}

std::string hole_text(const AuditResult& audit, const Hole& hole) {
    const std::string name = mutant_text(audit, hole.mutant);
    const std::string_view verdict = name_of(hole.failure.verdict);
    if (hole.mutant.change)
        return fmt::format("{} passes every case, and gets {} on this input", name, verdict);
    return fmt::format("{} is accepted, and gets {} on this input; it or the reference is wrong",
                       name, verdict);
}

Finding suspicion_of(const AuditResult& audit, const MissingCase& suspicion) {
    const Hole& hole = suspicion.holes.front();
    return {Finding::Weight::warning,
            fmt::format("only a suspicion: {} passes every case, and gets {} on this input",
                        mutant_text(audit, hole.mutant), name_of(hole.failure.verdict)),
            *hole.failure.evidence, std::make_shared<const CaseData>(suspicion.data)};
}

std::string fates_text(const MutationResult& mutation) {
    const MutantCounts& counts = mutation.counts;
    Strings parts = {with_commas(counts.caught) + " caught",
                     counted(mutation.mutant_holes(), "hole")};
    const auto add = [&](std::size_t count, std::string_view fate) {
        if (count > 0) parts.push_back(fmt::format("{} {}", with_commas(count), fate));
    };
    add(mutation.survivors.size(), "perhaps harmless");
    add(counts.suspected, "suspected");
    add(counts.stopped, "stopped as far slower");
    add(counts.same_program, "compiled to the same program");
    add(counts.not_compiled, "did not compile");
    return join(parts, ", ");
}

std::string finding_text(const Finding& finding, const Console& console) {
    constexpr std::size_t most_chars = 2000;
    const std::string_view message = first_chars(trim(finding.message), most_chars);
    const std::string_view heading = first_line(message);
    std::string detail = indented(visible(trim(message.substr(heading.size()))), "  ");
    if (finding.evidence) detail += evidence_text(*finding.evidence, 8);
    return fmt::format("{}: {}\n{}",
                       finding.weight == Finding::Weight::fault
                           ? console.paint(Tone::bad, "fault")
                           : console.paint(Tone::warning, "warning"),
                       visible_line(heading), indented(detail, "  "));
}

void print_audit(const AuditResult& audit, Console& console) {
    constexpr std::size_t name_width = 12;
    for (const std::string& note : audit.problem.notes) {
        console.print("  " + console.paint(Tone::quiet, visible_line(note)) + "\n");
    }
    for (const CheckResult& check : audit.checks) {
        console.print("  " + console.paint(Tone::strong, padded(check.name, name_width)) +
                      visible_line(check.summary) + "\n");
        for (const Finding& finding : check.findings) {
            console.print(indented(finding_text(finding, console), "    "));
        }
    }
    if (audit.mutation.counts.total > 0) console.print("    " + fates_text(audit.mutation) + "\n");
    for (const MissingCase& missing : audit.mutation.missing_cases) {
        console.print(indented(missing_case_text(audit, missing, console), "    "));
    }
    for (const MissingCase& suspicion : audit.mutation.suspicions)
        console.print(indented(finding_text(suspicion_of(audit, suspicion), console), "    "));
    console.print(indented(survivors_text(audit), "    "));
}

}  // namespace judge
