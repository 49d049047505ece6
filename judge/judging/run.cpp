#include "judging/run.hpp"

#include "judging/result_cache.hpp"

namespace judge {
namespace {

constexpr int most_illustrated_failures = 20;  ///< of one solution

std::vector<Entrant> enter(const Problem& problem, const std::vector<SubmissionRef>& solutions,
                           const LanguageTable& languages) {
    std::vector<Entrant> entrants;
    entrants.reserve(solutions.size());
    for (const SubmissionRef& solution : solutions)
        entrants.emplace_back(problem, solution, languages);
    return entrants;
}

std::vector<const Case*> in_judging_order(const Problem& problem, const RunOptions& options) {
    std::vector<const Case*> cases = problem.select_cases(options.cases);
    std::stable_partition(cases.begin(), cases.end(), [&](const Case* test) {
        return contains(options.first_cases, test->id);
    });
    return cases;
}

/// By name alone, so that a pair keeps its shard when other cases or solutions come and go.
bool is_in_shard(const Shard& shard, const SubmissionResult& result, const Case& test) {
    const Key key = Key().add("solution", result.solution).add("case", test.id);
    return key.number() % shard.count == static_cast<std::uint64_t>(shard.index - 1);
}

/// Every solution against every case, handed out in that order. A solution's cases past its first
/// failure are dropped, and cancelled if they are running, so the outcome is that of one job.
class Tournament {
public:
    Tournament(Workshop& workshop, Lineup& lineup, const ProblemSummary& summary,
               const RunOptions& options, Observer& observer)
        : workshop_(workshop),
          lineup_(lineup),
          summary_(summary),
          options_(options),
          observer_(observer),
          memory_(workshop.cache(), summary, workshop.isolation()),
          tallies_(lineup.entrants.size()) {}

    void play() {
        const std::size_t count = lineup_.cases.size();
        for (std::size_t i = 0; i < tallies_.size(); ++i) {
            Entrant& entrant = lineup_.entrants[i];
            tallies_[i].last_needed = tallies_[i].remaining = count;
            if (options_.reuses_results && entrant.program && memory_.recall(entrant)) {
                entrant.program.reset();
            }
        }
        workshop_.for_each(tallies_.size() * count, [&](Worker& worker, std::size_t task) {
            auto result = judge(worker, task / count, task % count);
            record(task / count, task % count, std::move(result));
        });
    }

private:
    struct Tally {
        std::atomic<std::size_t> last_needed = 0;
        std::atomic<int> failures = 0;
        std::size_t remaining = 0;
        std::map<std::size_t, CaseResult> results;
    };

    std::optional<CaseResult> judge(Worker& worker, std::size_t solution, std::size_t index) {
        const Entrant& entrant = lineup_.entrants[solution];
        Tally& tally = tallies_[solution];
        const Case& test = lineup_.cases.at(index);
        const auto is_needless = [&] {
            return index > tally.last_needed || (options_.stop && options_.stop());
        };
        if (!entrant.program || is_needless()) return std::nullopt;
        if (options_.shard && !is_in_shard(*options_.shard, entrant.result, test))
            return std::nullopt;

        const auto data = lineup_.cases.data(worker, index);
        Referee& referee = lineup_.referee;
        const CaseSettings& settings = referee.problem().settings_of(test);
        auto trial = referee.judge(worker, *entrant.program, *data, settings, is_needless);
        if (!trial) return std::nullopt;
        CaseResult& result = trial->result;
        lineup_.cases.label(index, result);
        if (result.evidence && tally.failures++ < most_illustrated_failures) {
            if (options_.draws_pictures) draw(worker, *data, *trial, solution);
            if ((referee.problem().kind == Problem::Kind::interactive) &&
                result.verdict != Verdict::JE && entrant.result.expectation.is_accepted()) {
                result.evidence->dialogue =
                    referee.transcribe(worker, *entrant.program, *data, settings, is_needless);
            }
        }
        return std::move(result);
    }

    void draw(Worker& worker, const CaseData& data, Trial& trial, std::size_t solution) {
        try {
            trial.result.evidence->picture =
                lineup_.referee.checker().draw(worker, data, trial.output);
        } catch (const JudgeError& error) {
            const std::lock_guard lock(mutex_);
            Strings& notes = lineup_.entrants[solution].result.notes;
            const std::string note = "no picture: " + std::string(first_line(error.what()));
            if (!contains(notes, note)) notes.push_back(note);
        }
    }

    void record(std::size_t solution, std::size_t index, std::optional<CaseResult> result) {
        const std::lock_guard lock(mutex_);
        Tally& tally = tallies_[solution];
        const SubmissionResult& so_far = lineup_.entrants[solution].result;
        if (result) {
            if (result->verdict != Verdict::AC && !so_far.on_every_case) {
                tally.last_needed = std::min<std::size_t>(tally.last_needed, index);
            }
            tally.results[index] = std::move(*result);
        }
        --tally.remaining;
        const std::size_t count = lineup_.cases.size();
        while (finished_ < tallies_.size() && tallies_[finished_].remaining == 0)
            finish(finished_++);
        if (finished_ < tallies_.size()) {
            observer_.working(lineup_.entrants[finished_].result.solution,
                              count - tallies_[finished_].remaining, count);
        }
    }

    void finish(std::size_t solution) {
        if (options_.stop && options_.stop()) return;
        Entrant& entrant = lineup_.entrants[solution];
        Tally& tally = tallies_[solution];
        if (entrant.program) {
            entrant.result.cases.reserve(tally.results.size());
            for (auto& [index, result] : std::exchange(tally.results, {})) {
                if (index <= tally.last_needed) entrant.result.cases.push_back(std::move(result));
            }
            const Coverage coverage = options_.shard ? Coverage::part : summary_.coverage;
            conclude(entrant.result, coverage);
            if (coverage == Coverage::whole) memory_.remember(entrant);
        }
        observer_.submission_finished(entrant.result);
    }

    Workshop& workshop_;
    Lineup& lineup_;
    const ProblemSummary& summary_;
    const RunOptions& options_;
    Observer& observer_;
    ResultCache memory_;
    std::vector<Tally> tallies_;
    std::mutex mutex_;
    std::size_t finished_ = 0;
};

}  // namespace

Lineup::Lineup(Workshop& workshop, const Problem& problem,
               const std::vector<SubmissionRef>& solutions, const RunOptions& options)
    : entrants(enter(problem, solutions, workshop.languages())),
      selected(in_judging_order(problem, options)),
      referee(workshop, problem, options.exit_rule),
      cases(referee.cases(), selected, options.seeds) {
    for (Entrant& entrant : entrants) {
        SubmissionResult& result = entrant.result;
        result.cases_total = cases.size();
        result.on_every_case = options.keep_going || !result.expectation.rules.empty();
        if (options.again) result.again = options.again(problem, entrant.solution);
        if (options.case_printer) result.case_printer = options.case_printer(problem);
    }
}

void Lineup::prepare(Workshop& workshop, const RunOptions& options, Observer& observer) try {
    const Problem& problem = referee.problem();
    const bool generates = std::any_of(selected.begin(), selected.end(),
                                       [](const Case* test) { return test->generated(); });
    std::vector<Helper*> helpers = referee.cases().helpers(
        generates ? CaseMaker::Needs::everything : CaseMaker::Needs::validators);
    append(helpers, referee.checker().helpers());
    const std::size_t programs = helpers.size() + entrants.size();
    std::mutex mutex;
    workshop.for_each(programs + cases.size(), [&](Worker& worker, std::size_t task) {
        {
            const std::lock_guard lock(mutex);
            if (task < programs) observer.working("compiling", task, programs);
            if (task >= programs) observer.working("making cases", task - programs, cases.size());
        }
        if (task < helpers.size()) {
            helpers[task]->build(worker);
        } else if (task < programs) {
            entrants[task - helpers.size()].build(problem, workshop, worker, options.style,
                                                  options.stop);
        } else {
            cases.prepare(worker, task - programs);
        }
    });
} catch (const JudgeError& fault) {
    for (Entrant& entrant : entrants) {
        entrant.program.reset();
        if (entrant.solution.skip_reason.empty()) blame_the_problem(entrant.result, fault.what());
    }
}

void judge_solutions(Workshop& workshop, const Problem& problem,
                     const std::vector<SubmissionRef>& solutions, const RunOptions& options,
                     Observer& observer, RunReport& run) {
    Lineup lineup(workshop, problem, solutions, options);
    lineup.prepare(workshop, options, observer);
    ProblemSummary summary{
        problem.name,
        problem.title,
        problem.limits,
        lineup.selected.size() == problem.cases.size() ? Coverage::whole : Coverage::part,
        {},
        lineup.referee.key(),
        lineup.referee.cases().notes()};
    for (std::size_t i = 0; i < lineup.cases.size(); ++i)
        summary.cases.push_back(lineup.cases.summary(i));

    Strings names;
    for (const SubmissionRef& solution : solutions) names.push_back(solution.name);
    observer.problem_started(summary, names);
    Tournament(workshop, lineup, summary, options, observer).play();
    run.problems.push_back(std::move(summary));
    for (Entrant& entrant : lineup.entrants) run.results.push_back(std::move(entrant.result));
}

}  // namespace judge
