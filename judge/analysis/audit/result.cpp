#include "analysis/audit/result.hpp"

namespace judge {
namespace {

template <typename Test>
std::size_t count_holes(const MutationResult& mutation, Test test) {
    std::size_t count = 0;
    for (const MissingCase& missing : mutation.missing_cases) {
        for (const Hole& hole : missing.holes) count += test(missing, hole) ? 1 : 0;
    }
    return count;
}

}  // namespace

bool is_closed(const MissingCase& missing, const Hole& hole) {
    return !missing.saved_as.empty() && hole.mutant.change;
}

std::size_t MutationResult::mutant_holes() const {
    return count_holes(
        *this, [](const MissingCase&, const Hole& hole) { return hole.mutant.change.has_value(); });
}

std::size_t MutationResult::hunted() const {
    constexpr std::size_t fewest_inputs = 50;
    return passed() - std::ranges::count_if(survivors, [](const Survivor& survivor) {
               return survivor.tried < fewest_inputs;
           });
}

bool MutationResult::could_tell() const {
    const bool has_hunted = passed() == 0 || (can_prove && 2 * hunted() >= passed());
    // One that does not compile, or is stopped, says nothing about the cases.
    const std::size_t judged = counts.caught + passed();
    return judged > 0 && 3 * judged >= counts.untried && has_hunted;
}

std::size_t AuditResult::count(Finding::Weight weight) const {
    std::size_t count = 0;
    for (const CheckResult& check : checks) {
        for (const Finding& finding : check.findings) count += finding.weight == weight ? 1 : 0;
    }
    return count;
}

std::size_t AuditResult::open_holes() const {
    return count_holes(mutation, std::not_fn(is_closed));
}

std::size_t AuditResult::closed_holes() const {
    return count_holes(mutation, is_closed);
}

}  // namespace judge
