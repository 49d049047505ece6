#include "problem/digests.hpp"

#include "support/hash.hpp"

namespace judge {

std::string digest_of(const Limits& limits) {
    const auto& [cpu, wall, memory, output, folder, errors_are_output] = limits;
    return Key().add_each(cpu, wall, memory, output, folder, errors_are_output).hex();
}

std::string digest_of(const RunRules& rules) {
    const auto& [kind, passes, route, separator, input_file, output_file, exit_rule, see_sources,
                 source_access, are_percent, checker_limits] = rules;
    return Key()
        .add_each(kind, passes, route, separator, input_file, output_file, exit_rule, see_sources,
                  source_access, are_percent, digest_of(checker_limits))
        .hex();
}

std::string digest_of(const CaseSettings& settings) {
    // What the validators are told shows in a case's bytes.
    const auto& [comparison, checker_args, testlib_args, submission_args, validator_args, files] =
        settings;
    const auto& [unit, ignore_case, spaces_matter, absolute, relative, mark_matters] = comparison;
    return Key()
        .add_each(unit, ignore_case, spaces_matter, absolute, relative, mark_matters, checker_args,
                  testlib_args, submission_args, files)
        .hex();
}

std::string digest_of(const Grading& grading) {
    const auto& [total, pays_once, ruling, accepts_if_any, grader_args, needs_acceptance, stops,
                 counts, needs, accept_score, reject_score, checker_points, lowest, highest,
                 max_score] = grading;
    return Key()
        .add_each(total, pays_once, ruling, accepts_if_any, grader_args, needs_acceptance, stops,
                  counts, needs, accept_score, reject_score, checker_points, lowest, highest,
                  max_score)
        .hex();
}

}  // namespace judge
