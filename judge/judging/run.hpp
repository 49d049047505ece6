#pragma once

#include <optional>

#include "judging/case_set.hpp"
#include "judging/entrant.hpp"
#include "judging/referee.hpp"

namespace judge {

struct RunOptions {
    std::vector<std::uint64_t> seeds = {1};
    Strings cases;        ///< IDs or groups; empty for all
    Strings first_cases;  ///< IDs to judge before the others
    std::optional<Style> style;
    ExitRule exit_rule = ExitRule::must_be_zero;
    bool keep_going = false;
    bool draws_pictures = false;
    bool reuses_results = false;  ///< a reused result holds only its slowest or failing case
    std::optional<Shard> shard;
    StopRequest stop;  ///< once it holds, the results are incomplete

    /// The commands for SubmissionResult::again and ::case_printer.
    std::function<Strings(const Problem&, const SubmissionRef&)> again;
    std::function<Strings(const Problem&)> case_printer;
};

/// Told of a run as it goes, by one thread at a time. Solutions finish in their order.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void working(std::string_view /*activity*/, std::size_t /*done*/,
                         std::size_t /*total*/) {}
    virtual void problem_started(const ProblemSummary&, const Strings& /*solutions*/) {}
    virtual void submission_finished(const SubmissionResult&) {}
};

/// A problem's cases and solutions, made ready side by side: what `run` and `bench` start from.
struct Lineup {
    /// Reads the sources, and starts no program.
    Lineup(Workshop& workshop, const Problem& problem, const std::vector<SubmissionRef>& solutions,
           const RunOptions& options);

    /// Compiles, generates and validates. If one of the problem's own programs fails, all get JE.
    void prepare(Workshop& workshop, const RunOptions& options, Observer& observer);

    std::vector<Entrant> entrants;
    std::vector<const Case*> selected;
    Referee referee;
    CaseSet cases;
};

/// Judges the solutions on the problem's cases, and adds the problem and its results to `run`.
void judge_solutions(Workshop& workshop, const Problem& problem,
                     const std::vector<SubmissionRef>& solutions, const RunOptions& options,
                     Observer& observer, RunReport& run);

}  // namespace judge
