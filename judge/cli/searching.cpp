#include "cli/searching.hpp"

#include <iomanip>
#include <sstream>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "workflows/case_group.hpp"

namespace judge::cli {
namespace {

CallSequence::Mode mode_of_named_generator(const Options& options) {
    constexpr std::int64_t usual_max_size = 100;
    if (options.generator_args.empty()) return {};
    for (const std::string_view name :
         Pattern("\\{[a-zA-Z_]+\\}").matches(options.generator_args)) {
        if (name != "{seed}" && name != "{size}")
            throw CallError("--generator-args has {}; it knows only {{seed}} and {{size}}", name);
    }
    CallSequence::Mode mode{{.is_template = true}, {}};
    std::istringstream words(options.generator_args);
    for (std::string word; words >> std::quoted(word);) mode.mode.args.push_back(word);
    if (mode.mode.takes_size()) mode.sizes = {1, options.max_size.value_or(usual_max_size)};
    return mode;
}

}  // namespace

Answerer::Answerer(Context& context, const Problem& problem, Preparation preparation,
                   std::span<Submission> others) {
    if (!problem.reference)
        accepted_ =
            read_submissions(context.machine(), problem, meant_to_pass(problem.submissions));
    std::vector<Submission> all(others.begin(), others.end());
    append(all, accepted_);
    preparation.purpose = Preparation::Purpose::search;
    preparation.past_results = PastResults::are_reused;  // for a time limit that is derived
    prepared_ = prepare(context.machine(), problem, preparation, all, context.progress());
    std::copy_n(all.begin(), others.size(), others.begin());
    accepted_.assign(all.begin() + std::ssize(others), all.end());
    oracle_.emplace(*prepared_, accepted_, others.empty() ? "" : others[0].ref.name,
                    std::stop_token());
}

void Answerer::require_solution() const {
    if (prepared_->fault()) return;
    if (const std::string doubt = oracle_->contradiction(); !doubt.empty())
        throw CallError("{}; mend one of them first", doubt);
    if (oracle_->has_solution() || !prepared_->problem().needs_answers()) return;
    throw CallError(
        "{} has no reference to give the answers, and no accepted solution that passes its cases "
        "here; name one with --reference FILE",
        prepared_->problem().name);
}

void require_shelf(const Problem& problem, std::string_view instead) {
    if (!problem.shelf) {
        throw CallError(
            "{} is only judged: cases can be added to a workspace, a Kattis package or a folder of "
            "test files, and to no zip; {}",
            display_path(problem.folder), instead);
    }
    if (!problem.workspace.empty()) require_own(Workspace(problem.workspace), "store a case in");
}

void bound_validators(Problem& problem, double seconds) {
    problem.validator_patience_s = std::clamp(seconds / 2, 1.0, 10.0);
}

SearchPlan plan_search(const Options& options, const Problem& problem,
                       std::span<const Submission> solutions) {
    SearchPlan plan{options.seed};
    if (options.generator.empty() && !options.generator_args.empty())
        throw CallError("--generator-args requires --generator");
    if (options.max_size && options.generator_args.find("{size}") == std::string::npos)
        throw CallError("--max-size requires --generator-args with {{size}} in them");
    const std::vector<const Case*> cases = problem.cases.empty() && options.cases.empty()
                                               ? std::vector<const Case*>()
                                               : problem.select_cases(options.cases);
    if (!options.generator.empty()) {
        plan.calls.emplace(options.seed, mode_of_named_generator(options));
    } else if (std::ranges::any_of(cases, &Case::generated)) {
        plan.calls.emplace(problem, options.cases, options.seed);
        plan.has_only_calls =
            !options.cases.empty() && std::ranges::all_of(cases, &Case::generated);
    }
    if (!options.group.empty())
        plan.settings = &problem.settings_of(group_named(problem, options.group));
    plan.programs = texts_of(solutions);
    return plan;
}

Strings texts_of(std::span<const Submission> solutions) {
    return converted(solutions, [](const Submission& solution) { return solution.result.source; });
}

}  // namespace judge::cli
