#include "cli/served_problems.hpp"

#include "cli/overrides.hpp"
#include "cli/settings.hpp"

namespace judge::cli {
namespace {

/// What `judge run` would take from each judge.json that applies to it.
Options settings_for(const ProblemRequest& request) {
    Options options;
    options.open_settings = judging_settings();
    options.open_settings.emplace_back("--reference");
    options.problem = request.name_or_path;
    complete_call(options);
    return options;
}

/// As in `judge submit`, a workspace's problem goes by its own rules alone.
Problem read_for_serving(const ProblemRequest& request, const Context& context) {
    Problem problem = read_problem(request, context.workspace(), context.languages());
    const Options options = problem.workspace.empty() ? settings_for(request) : Options();
    problem = with_overrides(std::move(problem), options);
    if (const auto missing = problem.missing_answers(); !missing.empty()) throw FileError(missing);
    problem.select_cases();  // it must have some
    return problem;
}

/// Only enough to know it by, and to watch its files.
Problem stand_in_for(const ProblemRequest& request, const Workspace& workspace) {
    Problem problem;
    if (workspace.has_problem(request.name_or_path)) {
        problem.workspace = workspace.root();
        problem.folder = workspace.root() / "cases" / request.name_or_path;
    } else {
        problem.folder = resolved(request.name_or_path);
    }
    problem.name = request.name.empty() ? problem.folder.filename().native() : request.name;
    problem.title = problem.name;
    return problem;
}

}  // namespace

std::list<club::ServedProblem> open_for_serving(const Strings& names_or_paths, Context& context) {
    const std::vector<ProblemRequest> requests = context.requests_for(names_or_paths);
    std::list<club::ServedProblem> problems;
    for (const ProblemRequest& request : requests) {
        const auto read = [request, &context] { return read_for_serving(request, context); };
        Problem problem;
        std::string fault;
        try {
            problem = read();
        } catch (const FileError& mistake) {
            if (requests.size() == 1) throw;
            problem = stand_in_for(request, context.workspace());
            fault = mistake.what();
        }
        if (std::ranges::find(problems, problem.name, &club::ServedProblem::name) != problems.end())
            throw CallError("two problems are called {}; rename one of their folders",
                            problem.name);
        context.hide(request, problem);
        problems.emplace_back(std::move(problem), std::move(fault), read);
    }
    return problems;
}

}  // namespace judge::cli
