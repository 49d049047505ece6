// Tests the cases by mutation: a wrong program that passes them all shows a hole in them.

#include "analysis/audit/checks.hpp"
#include "analysis/audit/mutant_hunt.hpp"

namespace judge {
namespace {

bool has_rules(const Original& original) {
    return !original.submission().source->language->mutations.empty();
}

void warn_of_what_was_left(const Audit& audit, const std::vector<Original>& originals) {
    for (const SourceFile& file : audit.result.mutation.files) {
        if (file.text.size() <= max_mutated_bytes) continue;
        audit.warn(fmt::format("{} is over the limit of {} KiB, so it is not changed", file.name,
                               max_mutated_bytes / kib));
    }
    if (std::ranges::none_of(originals, has_rules))
        audit.warn("no accepted solution is in a language that has \"mutations\"");
}

}  // namespace

std::string check_cases(const Audit& audit) {
    std::vector<Original> originals;
    for (const Submission& solution : audit.solutions) {
        if (solution.result.expectation.is_accepted() && solution.result.verdict == Verdict::AC &&
            solution.program)
            originals.emplace_back(solution);
    }
    if (originals.empty()) {
        audit.warn("no solution is accepted, so there is none to make mutants of");
        return "not tested";
    }
    MutantHunt(audit, originals).run();
    warn_of_what_was_left(audit, originals);
    const MutantCounts& counts = audit.result.mutation.counts;
    return fmt::format("{} of {} tried, from {} of {}", with_commas(counts.tried()),
                       counted(counts.total, "mutant"), std::ranges::count_if(originals, has_rules),
                       counted(originals.size(), "accepted solution"));
}

}  // namespace judge
