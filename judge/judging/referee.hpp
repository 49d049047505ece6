#pragma once

#include "judging/checker.hpp"
#include "judging/result.hpp"

namespace judge {

/// One run of a solution on one case.
struct Trial {
    CaseResult result;  ///< the caller adds the ID, seed and hash
    std::string output;
};

/// The one path from a program and a case to a verdict, shared by every command.
/// Safe for several threads.
class Referee {
public:
    Referee(Workshop& workshop, const Problem& problem, ExitRule exit_rule)
        : workshop_(workshop),
          problem_(problem),
          exit_rule_(exit_rule),
          cases_(workshop, problem),
          checker_(workshop, problem) {}

    const Problem& problem() const { return problem_; }
    CaseMaker& cases() { return cases_; }
    Checker& checker() { return checker_; }

    /// Changes whenever the same run could get another verdict.
    std::string key() const;

    /// Nothing if `stop` asked for an end. Any failure of the judge's own is the verdict JE.
    std::optional<Trial> judge(Worker& worker, const Program& program, const CaseData& data,
                               const CaseSettings& settings, const StopRequest& stop = {});

    /// For an interactive problem: runs the case again, and returns what was said.
    std::string transcribe(Worker& worker, const Program& program, const CaseData& data,
                           const CaseSettings& settings, const StopRequest& stop);

private:
    Command prepare(Worker& worker, const Program& program, const CaseSettings& settings,
                    const Limits& limits) const;
    Interaction run_and_check(Worker& worker, const Program& program, const CaseData& data,
                              const CaseSettings& settings, const Limits& limits,
                              const StopRequest& stop);
    Interaction run_with_fair_time(Worker& worker, const Program& program, const CaseData& data,
                                   const CaseSettings& settings, const StopRequest& stop);
    Interaction run_fairly(Worker& worker, const Program& program, const CaseData& data,
                           const CaseSettings& settings, const StopRequest& stop);
    bool ended_well(const Run& outcome) const;
    bool passes(const Interaction& run) const {
        return ended_well(run.solution) && run.ruling.accepted;
    }
    void give_verdict(const Program& program, const Interaction& run, CaseResult& result) const;

    Workshop& workshop_;
    const Problem& problem_;
    ExitRule exit_rule_;
    CaseMaker cases_;
    Checker checker_;
};

/// What to show of a ruling on an output.
Evidence evidence_of(const CaseData& data, std::string_view output, const Ruling& ruling,
                     const Problem& problem);

}  // namespace judge
