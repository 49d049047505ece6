#include "analysis/stress.hpp"

#include <cmath>

#include "analysis/shrink.hpp"

namespace judge {
namespace {

/// The generator calls to try: the cases that were named, then endless fresh ones.
class Search {
public:
    Search(const Problem& problem, const RunOptions& run, const StressOptions& options)
        : seed_(run.seeds.front()) {
        if (!options.generator_takes_size) return;
        for (const Case& test : problem.cases) {
            if (!test.generated()) continue;
            space_.smallest = std::min(space_.smallest, test.generated()->size);
            if (!contains(space_.args, test.generated()->mode->args))
                space_.args.push_back(test.generated()->mode->args);
        }
        for (const Case* test : problem.select_cases(run.cases)) {
            if (!test->generated()) continue;
            if (!run.cases.empty())
                named_.push_back(GeneratorCall::for_case(problem, *test, seed_));
            std::int64_t& largest = largest_by_args_[test->generated()->mode->args];
            largest = std::max(largest, test->generated()->size);
        }
        if (!largest_by_args_.empty()) return;
        if (run.cases.empty()) {
            throw UserError(
                "{} has no generated cases to stress with; add a \"generated\" group to "
                "its problem.json",
                problem.name);
        }
        throw UserError(
            "{} is stored, and stress starts only from generated cases; name one of "
            "those, or leave --case out",
            run.cases.front());
    }

    const SearchSpace& space() const { return space_; }
    bool is_named(std::size_t index) const { return index < named_.size(); }

    GeneratorCall call(std::size_t index) const {
        if (is_named(index)) return named_[index];
        index -= named_.size();
        const std::uint64_t seed = fresh_seed(seed_, index);
        if (largest_by_args_.empty()) return {seed};

        // Sizes grow geometrically to each group's largest, and are then drawn from all scales.
        constexpr double rounds_of_growth = 40;
        const auto& [args, largest] = *std::next(
            largest_by_args_.begin(), static_cast<std::ptrdiff_t>(index % largest_by_args_.size()));
        const std::size_t round = index / largest_by_args_.size();
        double scale = static_cast<double>(round) / rounds_of_growth;
        if (scale > 1) scale = std::min(1.0, static_cast<double>(seed % 1000) / 950);
        const auto span = static_cast<double>(largest - space_.smallest + 1);
        return {seed, space_.smallest - 1 + std::llround(std::pow(span, scale)), args};
    }

private:
    std::uint64_t seed_;
    SearchSpace space_;
    std::vector<GeneratorCall> named_;
    std::map<Strings, std::int64_t> largest_by_args_;
};

std::optional<Specimen> find_failure(Workshop& workshop, Prober& prober, const Search& search,
                                     const StopRequest& time_is_up, const StopRequest& interrupted,
                                     Observer& observer, std::size_t& tried) {
    std::mutex mutex;
    std::map<std::size_t, Specimen> failures;
    workshop.find_first(
        SIZE_MAX, [&](Worker& worker, std::size_t index, const StopRequest& beaten) {
            if (time_is_up() && index > 0) return true;
            // A run that has begun may finish, or a TLE could never be found in less than its
            // limit.
            const auto stop = [&] { return beaten() || (interrupted && interrupted()); };
            auto specimen = prober.try_call(worker, search.call(index), nullptr, stop);
            const std::lock_guard lock(mutex);
            if (!specimen) return true;
            observer.working("searching", ++tried, 0);
            if (specimen->trial.result.verdict == Verdict::AC) return false;
            failures.emplace(index, std::move(*specimen));
            return true;
        });
    if (failures.empty()) return std::nullopt;
    tried = failures.begin()->first + 1;
    return std::move(failures.begin()->second);
}

StressResult search_and_shrink(Workshop& workshop, const Problem& problem, Entrant& entrant,
                               const RunOptions& run, const StressOptions& options,
                               Observer& observer) {
    const Search search(problem, run, options);
    Referee referee(workshop, problem, run.exit_rule);
    std::vector<Helper*> helpers = referee.cases().helpers(CaseMaker::Needs::everything);
    append(helpers, referee.checker().helpers());
    observer.working("compiling", 0, 0);
    workshop.for_each(helpers.size() + 1, [&](Worker& worker, std::size_t task) {
        if (task < helpers.size()) return helpers[task]->build(worker);
        entrant.build(problem, workshop, worker, run.style);
    });

    StressResult result;
    result.seed = run.seeds.front();
    result.solution = entrant.result;
    if (!entrant.program) return result;

    Prober prober(referee, *entrant.program);
    auto failure = find_failure(workshop, prober, search, after(options.search_seconds, run.stop),
                                run.stop, observer, result.tried);
    if (failure) {
        result.first_bytes = failure->data.input.size();
        if (failure->trial.result.verdict != Verdict::JE) {
            const StopRequest time_is_up = after(options.shrink_seconds, run.stop);
            result.shrink_steps = shrink(workshop, prober, search.space(), *failure,
                                         options.shrink_seconds, time_is_up, observer);
            result.was_cut_short = time_is_up();
        }
        CaseResult& test = result.solution.cases.emplace_back(std::move(failure->trial.result));
        test.id = "smallest";
        test.seed = result.seed;
        test.hash = failure->data.hash();
        result.smallest = std::move(failure->data);
        result.output = std::move(failure->trial.output);
        if (run.draws_pictures) {
            test.evidence->picture =
                referee.checker().draw(workshop.worker(), result.smallest, result.output);
        }
    }
    result.solution.cases_total = result.solution.cases.size();
    conclude(result.solution, Coverage::whole);
    return result;
}

}  // namespace

StressResult stress(Workshop& workshop, const Problem& problem, const SubmissionRef& solution,
                    const RunOptions& run, const StressOptions& options, Observer& observer) {
    Entrant entrant(problem, solution, workshop.languages());
    try {
        return search_and_shrink(workshop, problem, entrant, run, options, observer);
    } catch (const JudgeError& fault) {
        StressResult result;
        result.seed = run.seeds.front();
        result.solution = entrant.result;
        blame_the_problem(result.solution, fault.what());
        return result;
    }
}

}  // namespace judge
