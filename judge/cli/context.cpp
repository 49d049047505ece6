#include "cli/context.hpp"

#include <csignal>

#include "cli/outputs.hpp"
#include "formats/formats.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

/// A program named on the command line, which may use the headers beside it.
JurySource helper_in(const std::string& file) {
    const fs::path beside = fs::absolute(file).parent_path();
    return {{.path = file, .include_root = beside, .link_root = beside}};
}

/// A path that the command line will not take for an option.
std::string as_operand(const fs::path& path) {
    const std::string shown = display_path(path);
    return shown.starts_with('-') ? "./" + shown : shown;
}

}  // namespace

Context::Context(const Options& options)
    : options_(options),
      workspace_(find_workspace(options.root)),
      languages_(workspace_.language_files()),
      console_(descriptor_for_people(options)) {
    check_outputs(options);
    if (!options.language.empty()) languages_.named(options.language);
}

void Context::override_comparison(Problem& problem) const {
    if (options_.checker_protocol && options_.checker.empty()) {
        throw UserError("--checker-protocol needs a checker; name its source with --checker");
    }
    const bool compares = options_.compare || options_.tolerance;
    if (!compares && options_.checker.empty()) return;
    if (compares && !options_.checker.empty()) {
        throw UserError("--checker replaces --compare and --tolerance; give one or the other");
    }
    if (problem.kind == Problem::Kind::interactive) {
        throw UserError(
            "{} is interactive, so only its own validator can judge it; leave out "
            "--compare, --tolerance and --checker",
            problem.name);
    }
    problem.checkers.clear();
    if (!compares) {
        problem.checkers = {helper_in(options_.checker)};
        problem.checkers[0].protocol = options_.checker_protocol.value_or(Protocol::kattis);
        return;
    }
    const auto adjust = [&](Comparison& how) {
        if (options_.compare) how = {*options_.compare};
        if (!options_.tolerance) return;
        if (how.unit == Comparison::Unit::exact) {
            throw UserError("--tolerance cannot go with an exact comparison; use --compare tokens");
        }
        how.absolute_tolerance = how.relative_tolerance = options_.tolerance;
    };
    adjust(problem.settings.comparison);
    const auto adjust_own = [&](std::shared_ptr<const CaseSettings>& own) {
        if (!own) return;
        CaseSettings settings = *own;
        adjust(settings.comparison);
        own = std::make_shared<const CaseSettings>(std::move(settings));
    };
    for (Group& group : problem.groups) adjust_own(group.settings);
    for (Case& test : problem.cases) adjust_own(test.settings);
}

Problem Context::open(const std::string& name_or_path) {
    Problem problem = read_problem(name_or_path, workspace_, languages_);
    if (options_.time_limit) problem.set_time_limit(*options_.time_limit);
    if (options_.memory_limit) problem.limits.memory_mib = *options_.memory_limit;
    if (!options_.generator.empty()) problem.generators = {helper_in(options_.generator)};
    if (!options_.reference.empty()) problem.reference = helper_in(options_.reference);
    override_comparison(problem);
    hidden_.push_back(resolved(problem.folder));
    if (!problem.workspace.empty()) hidden_.push_back(resolved(problem.workspace));
    return problem;
}

std::vector<Problem> Context::open_named_or_all() {
    const Strings names =
        options_.operands.empty() ? workspace_.problem_names() : Strings{options_.operands.front()};
    if (names.empty()) {
        throw UserError("{} has no problems; add one with \"judge new NAME\"",
                        workspace_.root().native());
    }
    std::vector<Problem> problems;
    for (const std::string& name : names) problems.push_back(open(name));
    return problems;
}

void Context::require_storable(const Problem& problem, std::string_view what,
                               std::string_view instead) const {
    if (problem.workspace.empty()) {
        throw UserError("{} is only judged, and nothing is stored in it; {}",
                        display_path(problem.folder), instead);
    }
    if (problem.workspace == workspace_.root())
        require_own(workspace_, fmt::format("store {} in", what));
}

SubmissionRef Context::solution_in(const Problem& problem, const std::string& file) const {
    SubmissionRef solution{{file, options_.language}, file};
    const fs::path path = resolved(file);
    for (const SubmissionRef& stored : problem.submissions) {
        if (stored.source.path.filename() != path.filename() ||
            resolved(stored.source.path) != path)
            continue;
        solution.name = stored.name;
        if (options_.language.empty()) solution.source = stored.source;
    }
    return solution;
}

std::vector<SubmissionRef> Context::named_or_stored_solutions(const Problem& problem) const {
    if (options_.operands.size() <= 1) {
        if (!options_.language.empty() || options_.style) {
            throw UserError(
                "--language and --style apply to the files that you name; name one after the "
                "problem");
        }
        return problem.submissions;
    }
    std::vector<SubmissionRef> solutions;
    for (auto file = options_.operands.begin() + 1; file != options_.operands.end(); ++file) {
        solutions.push_back(solution_in(problem, *file));
    }
    return solutions;
}

Workshop& Context::workshop() {
    if (workshop_) return *workshop_;
    WorkshopSettings settings{cache_folder(options_), options_.isolation,
                              options_.jobs.value_or(available_cores()), hidden_};
    const fs::path& root = workspace_.root();
    for (const fs::path& folder :
         {root, root / "cases", root / "solutions", Workspace::installed_root()}) {
        settings.hidden.push_back(resolved(folder));
    }
    return workshop_.emplace(settings, languages_);
}

RunOptions Context::run_options() const {
    RunOptions run;
    run.seeds = {options_.seed};
    run.cases = options_.cases;
    run.style = options_.style;
    run.exit_rule = options_.ignore_exit ? ExitRule::ignored : ExitRule::must_be_zero;
    run.keep_going = options_.keep_going;
    run.draws_pictures = !options_.html.empty();
    run.shard = options_.shard;
    run.again = [this](const Problem& problem, const SubmissionRef& solution) {
        return command_line("run", problem, {as_operand(solution.source.path)});
    };
    run.case_printer = [this](const Problem& problem) {
        return command_line("case", problem, {}, machine_options);
    };
    return run;
}

RunReport Context::new_run() {
    return {options_.seed, workshop().isolation(), options_.shard, {}, {}};
}

Strings Context::command_line(const std::string& command, const Problem& problem,
                              const Strings& operands, const Strings& only) const {
    const bool is_ours = problem.workspace == workspace_.root();
    std::string name = is_ours ? problem.name : as_operand(problem.folder);
    if (!is_ours && contains(workspace_.problem_names(), name)) name = "./" + name;
    Strings words = {"judge", command, name};
    append(words, operands);
    for (const Strings& option : options_.to_repeat) {
        if (only.empty() || contains(only, option.front())) append(words, option);
    }
    return words;
}

Workspace find_workspace(const std::string& root) {
    if (root.empty()) return Workspace::nearest();
    if (fs::is_directory(fs::path(root) / "cases")) return Workspace(root);
    throw CallError("{} is not a workspace: it has no cases/ folder; make one with: {}", root,
                    shell_line({"judge", "init", root}));
}

void require_own(const Workspace& workspace, std::string_view purpose) {
    if (!workspace.is_installed()) return;
    throw CallError(
        "there is no workspace here to {}; make one with \"judge init DIR\" and work in it, or "
        "name one with --root",
        purpose);
}

fs::path cache_folder(const Options& options) {
    return options.cache_dir.empty() ? Cache::default_root() : fs::path(options.cache_dir);
}

StopRequest catch_interrupt() {
    static std::atomic<bool> interrupted = false;
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    return [] { return interrupted.load(); };
}

}  // namespace judge::cli
