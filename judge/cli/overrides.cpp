#include "cli/overrides.hpp"

namespace judge::cli {
namespace {

/// A program named on the command line may use any file beside it, and local files as solutions do.
JurySource named_program(const Options& options, const std::string& file,
                         Protocol protocol = Protocol::native) {
    const fs::path beside = fs::absolute(file).parent_path();
    const Strings& folders = options.include_folders;
    return {{.path = file,
             .include_root = beside,
             .local_search = LocalSearch{{folders.begin(), folders.end()}},
             .build = {options.defines, options.undefines, options.standard},
             .may_link_to = [folder = resolved(beside)](
                                const fs::path& target) { return is_within(target, folder); },
             .may_be_pipe = true},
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

void override_reference(Problem& problem, const Options& options) {
    problem.reference = named_program(options, options.reference);
    for (Case& test : problem.cases) {  // it may well give other right answers
        if (!test.checksums) continue;
        test.checksums =
            std::make_shared<Checksums>(Checksums{test.checksums->file, test.checksums->input, ""});
    }
}

void override_interactor(Problem& problem, const Options& options) {
    if (options.interactive) problem.kind = Problem::Kind::interactive;
    if (options.interactor.empty()) return;
    problem.kind = Problem::Kind::interactive;
    problem.checkers.clear();
    problem.interactor = named_program(options, options.interactor,
                                       options.interactor_protocol.value_or(Protocol::kattis));
}

void override_checking(Problem& problem, const Options& options) {
    const bool compares = options.compare || options.tolerance;
    // A testlib interactor may leave an output to be checked.
    if (problem.interactor && problem.interactor->protocol != Protocol::testlib &&
        (compares || !options.checker.empty())) {
        throw CallError(
            "{} is interactive, so only its own interactor can judge it; leave out --compare, "
            "--tolerance and --checker",
            problem.name);
    }
    if (problem.most_passes > 1 && compares) {
        throw CallError(
            "{} has several passes, which its checker leads; leave out --compare and --tolerance",
            problem.name);
    }
    if (compares) override_comparison(problem, options);
    if (!options.checker.empty()) {
        problem.checkers = {named_program(options, options.checker,
                                          options.checker_protocol.value_or(Protocol::kattis))};
    }
}

void make_good_missing_answers(Problem& problem, const Options& options) {
    for (Case& test : problem.cases) {
        if (!test.unanswered()) continue;
        if (problem.kind == Problem::Kind::interactive) {
            if (!problem.needs_answers()) test.answer = StatedText{std::make_shared<std::string>()};
        } else if (!options.reference.empty()) {
            test.answer = ReferenceAnswer{test.unanswered()->missing_file};
        }
    }
}

}  // namespace

Problem with_overrides(Problem problem, const Options& options) {
    problem.settings_files = options.settings_files;
    const std::string venue = problem.build.venue;
    problem.build = options.build();
    problem.build.venue = venue;
    if (options.time_limit) problem.set_time_limit(*options.time_limit);
    if (options.memory_limit) problem.limits.memory_mib = *options.memory_limit;
    if (options.ignore_exit) problem.exit_rule = ExitRule::ignored;
    if (!options.generator.empty()) {
        problem.generators.assign(std::max<std::size_t>(problem.generators.size(), 1),
                                  named_program(options, options.generator));
    }
    if (!options.validator.empty()) {
        problem.lacks_a_validator = false;
        problem.validators = {named_program(options, options.validator,
                                            options.validator_protocol.value_or(Protocol::kattis))};
    }
    if (!options.reference.empty()) override_reference(problem, options);
    if (!options.input_file.empty()) problem.input_file = options.input_file;
    if (!options.output_file.empty()) problem.output_file = options.output_file;
    override_interactor(problem, options);
    override_checking(problem, options);
    make_good_missing_answers(problem, options);

    if (options.interactor_protocol && options.interactor.empty() && options.settings_files.empty())
        throw CallError("--interactor-protocol requires --interactor");
    if (problem.kind == Problem::Kind::interactive &&
        !(problem.input_file + problem.output_file).empty()) {
        throw CallError(
            "{} is interactive, so it uses no files; leave out --input-file and --output-file",
            problem.name);
    }
    if (problem.input_route != InputRoute::standard_input &&
        (problem.kind == Problem::Kind::interactive || !problem.input_file.empty())) {
        throw CallError("{} has its own rule for input; leave out --input-file and --interactor",
                        problem.name);
    }
    return problem;
}

}  // namespace judge::cli
