#pragma once

#include <memory>
#include <optional>
#include <span>

#include "judging/cases/case_maker.hpp"
#include "judging/cases/case_store.hpp"
#include "judging/jury/checker.hpp"
#include "judging/observer.hpp"
#include "judging/revision.hpp"
#include "judging/score/score_tree.hpp"
#include "judging/submission.hpp"

namespace judge {

/// What judging does with the results of single cases in the cache. See result_store.hpp.
enum class PastResults { are_ignored, are_kept, are_reused };

/// How much of a problem to make ready.
struct Preparation {
    /// Each needs more than the one before it.
    enum class Purpose {
        read_cases,
        check_outputs,  ///< the checkers too
        judge,          ///< the time limit too
        search,         ///< the generators and the reference too, even with no generated case
    };

    Purpose purpose = Purpose::judge;
    std::vector<const Case*> cases = {};  ///< in the order of reports

    /// Every case is made at the first seed, and the generated ones at each further one.
    std::vector<std::uint64_t> seeds = {1};

    /// The one among them, if any, that was drawn for this call alone.
    std::optional<std::uint64_t> one_off_seed = {};

    std::optional<double> time_limit_s = {};       ///< in place of the problem's own
    std::optional<std::string> judged_first = {};  ///< in place of the problem's example
    bool explains_passes = false;                  ///< a case that is passed gets its evidence too
    PastResults past_results = PastResults::are_ignored;
};

/// A problem with its jury programs built, its time limit known and the bytes of its cases fixed.
/// Any number of submissions can be judged on it, at any time and by several threads. The machine
/// and the problem must outlive it.
class PreparedProblem {
public:
    /// A mistake in the problem's files is a FileError. If one of its programs fails, the result
    /// has a `fault`.
    PreparedProblem(Machine& machine, const Problem& problem, const Preparation& preparation,
                    Observer& observer, const std::stop_token& stop = {});

    Machine& machine() const { return machine_; }
    const Problem& problem() const { return problem_; }
    const ProblemSummary& summary() const { return summary_; }
    const Limits& limits() const { return summary_.limits; }

    /// Empty if there is a fault, or if it is not prepared for judging.
    const Revision& revision() const { return revision_; }

    /// Those of a case with these settings. A time limit replaces the problem's.
    CaseTerms terms(const CaseSettings& settings, std::optional<double> time_limit_s = {}) const;

    /// Why the time limit may be too low to give a TLE by. Empty if it is sound.
    const std::string& doubt_on_time_limit() const { return doubt_on_time_limit_; }

    const CaseMaker& case_maker() const { return case_maker_; }
    const Checker& checker() const { return checker_; }
    const std::optional<JuryProgram>& visualizer() const { return visualizer_; }
    const std::optional<JuryProgram>& grader() const { return grader_; }

    /// Null for a pass-fail problem.
    const ScoreTree* score_tree() const { return score_tree_ ? &*score_tree_ : nullptr; }

    std::size_t case_count() const { return cases_.size(); }
    const Case& case_at(std::size_t index) const { return *cases_[index]; }

    const CaseSettings& settings_at(std::size_t index) const {
        return problem_.settings_of(*cases_[index]);
    }

    /// The selected inputs that have no answer. They are not among its cases.
    const std::vector<const Case*>& unanswered() const { return unanswered_; }

    bool explains_passes() const { return explains_passes_; }
    PastResults past_results() const { return past_results_; }

    /// Throws the fault, if there is one.
    std::shared_ptr<const CaseData> data(std::size_t index) const;

    /// Why nothing can be judged on it.
    const std::optional<JudgeError>& fault() const { return fault_; }

    /// Gives a compiled submission's result this problem's limits and number of cases. If there
    /// is a fault, that result is final.
    void admit(Submission& submission) const;

    /// Adds a note to the summary, unless it is empty or there already.
    void note_once(const std::string& note);

private:
    void list_cases(const Preparation& preparation);
    std::vector<const JuryProgram*> programs_for(Preparation::Purpose purpose) const;
    void build_and_make_cases(const Preparation& preparation, Observer& observer,
                              const std::stop_token& stop);
    void settle_time_limit(Observer& observer, const std::stop_token& stop);

    Machine& machine_;
    const Problem& problem_;
    Checker checker_;
    CaseMaker case_maker_;
    std::optional<JuryProgram> visualizer_;
    std::optional<JuryProgram> grader_;

    ProblemSummary summary_;
    Revision revision_;
    std::vector<const Case*> cases_;  ///< beside those of the summary
    std::vector<const Case*> unanswered_;
    std::optional<CaseStore> store_;
    std::optional<ScoreTree> score_tree_;
    bool explains_passes_;
    PastResults past_results_;

    std::string doubt_on_time_limit_;
    std::optional<JudgeError> fault_;
    std::vector<SubmissionResult> causes_of_fault_;  ///< those that were to set the time limit
};

/// Prepares a problem and compiles submissions to it, side by side.
std::unique_ptr<const PreparedProblem> prepare(Machine& machine, const Problem& problem,
                                               const Preparation& preparation,
                                               std::span<Submission> submissions,
                                               Observer& observer,
                                               const std::stop_token& stop = {});

/// Makes a job of a program and a case, and judges it. The whole output goes to `output`, if that
/// is given. A time limit replaces the problem's.
CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output = nullptr,
                       std::optional<double> time_limit_s = {});

/// The same for one of the prepared cases, which the result then names.
CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output = nullptr,
                      std::optional<double> time_limit_s = {});

}  // namespace judge
