#include "cli/overrides.hpp"

namespace judge::cli {
namespace {

/// A program named on the command line may use the headers beside it.
JurySource named_program(const std::string& file, Protocol protocol = Protocol::native) {
    const fs::path beside = fs::absolute(file).parent_path();
    return {{.path = file, .include_root = beside, .link_root = beside, .may_be_pipe = true},
            protocol};
}

CaseSettings compared_as_asked(CaseSettings settings, const Options& options) {
    Comparison& how = settings.comparison;
    if (options.compare) how = {*options.compare};
    if (!options.tolerance) return settings;
    if (how.unit == Comparison::Unit::exact) {
        throw CallError("--tolerance cannot go with an exact comparison; use --compare tokens");
    }
    how.absolute_tolerance = how.relative_tolerance = options.tolerance;
    return settings;
}

void override_comparison(Problem& problem, const Options& options) {
    problem.checkers.clear();
    problem.settings = compared_as_asked(problem.settings, options);
    const auto override_own = [&](std::shared_ptr<const CaseSettings>& own) {
        if (own) own = std::make_shared<const CaseSettings>(compared_as_asked(*own, options));
    };
    for (Group& group : problem.groups) override_own(group.settings);
    for (Case& test : problem.cases) override_own(test.settings);
}

}  // namespace

Problem with_overrides(Problem problem, const Options& options) {
    if (options.time_limit) problem.set_time_limit(*options.time_limit);
    if (options.memory_limit) problem.limits.memory_mib = *options.memory_limit;
    if (options.ignore_exit) problem.policies.exit_rule = ExitRule::ignored;
    if (!options.generator.empty()) problem.generators = {named_program(options.generator)};
    if (!options.reference.empty()) problem.reference = named_program(options.reference);

    const bool compares = options.compare || options.tolerance;
    if (problem.kind == Problem::Kind::interactive && (compares || !options.checker.empty())) {
        throw CallError(
            "{} is interactive, so only its own interactor can judge it; leave out --compare, "
            "--tolerance and --checker",
            problem.name);
    }
    if (compares) override_comparison(problem, options);
    if (!options.checker.empty()) {
        problem.checkers = {
            named_program(options.checker, options.checker_protocol.value_or(Protocol::kattis))};
    }
    return problem;
}

}  // namespace judge::cli
