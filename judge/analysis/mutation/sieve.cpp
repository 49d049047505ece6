#include "analysis/mutation/sieve.hpp"

#include "support/pattern.hpp"
#include "support/temp_folder.hpp"

namespace judge {
namespace {

bool are_same_builds(const Program& one, const Program& other) try {
    return !one.recipe->compile.empty() && read_files_below(one.folder, max_case_bytes) ==
                                               read_files_below(other.folder, max_case_bytes);
} catch (const FileError&) {
    return false;  // too large to compare, or deleted with the cache, so it is judged instead
}

/// A bundled script has had no check of its syntax.
bool shows_syntax_error(const Program& program, const CaseResult& result) {
    const auto& check = program.language->syntax_check;
    return check && result.evidence && !result.evidence->errors.empty() &&
           Pattern(check->when).found_in(result.evidence->errors);
}

}  // namespace

Sieve::Sieve(const PreparedProblem& prepared, const Original& original, MutationRules rules)
    : Sieve(prepared, original, std::move(rules), std::make_shared<CaseOrder>(prepared, original)) {
}

Sieve::Sieve(const PreparedProblem& prepared, const Original& original, MutationRules rules,
             std::shared_ptr<CaseOrder> order)
    : prepared_(prepared),
      original_(original),
      bundler_(prepared, original, std::move(rules)),
      order_(std::move(order)) {}

std::optional<Screening> Sieve::screen_bundled(Worker& worker, const Mutant& mutant,
                                               const Placement& placement, Cases cases,
                                               const std::stop_token& stop) {
    if (!placement.compiles) return Screening{mutant, &MutantCounts::not_compiled};
    if (!placement.bundle) return std::nullopt;
    MutantBundle& bundle = *placement.bundle;
    Program program = bundle.program(placement.number);
    auto failure = first_failure(worker, program, cases, stop);
    if (!failure) {
        bundle.keep();
        return Screening{.mutant = mutant, .program = std::move(program)};
    }
    if (failure->result.verdict == Verdict::JE) return std::nullopt;  // it will be reported
    if (bundle.has_lost(placement.number)) return std::nullopt;

    const std::size_t test = failure->test;
    const Verdict of_control = bundle.control_verdict(
        placement.number, test,
        [&](const Program& control) { return order_->judge(worker, control, test, stop).verdict; });
    if (of_control != Verdict::AC) {
        bundler_.learn_from(placement, of_control);
        return std::nullopt;
    }
    if (shows_syntax_error(program, failure->result))
        return Screening{mutant, &MutantCounts::not_compiled};
    return count_as_failed(mutant, std::move(*failure));
}

Screening Sieve::screen_alone(Worker& worker, const Mutant& mutant, const std::string& unit,
                              const fs::path& folder, Cases cases, const std::stop_token& stop,
                              const Strings& last_flags) {
    const Submission& solution = original_.submission();
    Program program = original_.plan_with(
        prepared_, unit, mutant.change.value().applied_to(solution.source.value().files.at(unit)));
    program.last_flags = last_flags;
    if (prepared_.machine().builder().build_in(folder, program, worker.for_jury(), stop))
        return {mutant, &MutantCounts::not_compiled};
    if (are_same_builds(program, solution.program.value())) {
        remove_tree(folder);
        return {mutant, &MutantCounts::same_program};
    }
    auto failure = first_failure(worker, program, cases, stop);
    if (!failure) return {.mutant = mutant, .program = std::move(program)};
    remove_tree(folder);
    return count_as_failed(mutant, std::move(*failure));
}

std::optional<Sieve::Failure> Sieve::first_failure(Worker& worker, const Program& program,
                                                   Cases cases, const std::stop_token& stop) const {
    for (const std::size_t test : cases == Cases::all        ? original_.quickest_cases_first()
                                  : cases == Cases::distinct ? order_->tests()
                                                             : order_->likeliest_tests()) {
        CaseResult result = order_->judge(worker, program, test, stop);
        if (result.verdict != Verdict::AC) return Failure{test, std::move(result)};
    }
    return std::nullopt;
}

Screening Sieve::count_as_failed(const Mutant& mutant, Failure failure) {
    const Verdict verdict = failure.result.verdict;
    if (verdict == Verdict::JE)
        return {mutant, &MutantCounts::caught, {}, std::move(failure.result)};
    order_->note_catch(failure.test);
    const bool was_stopped =
        verdict == Verdict::TLE && order_->patience_s(failure.test) < prepared_.limits().cpu_s;
    return {mutant, was_stopped ? &MutantCounts::stopped : &MutantCounts::caught};
}

}  // namespace judge
