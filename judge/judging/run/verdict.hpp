#pragma once

#include <optional>
#include <string>

#include "judging/jury/compare.hpp"
#include "results/result.hpp"
#include "sandbox/dialogue.hpp"

// From one run and its check to a verdict. These functions start nothing and read nothing.
namespace judge {

/// What the comparison, the checker or the interactor made of a run.
struct Check {
    enum class Finding {
        none,  ///< there was no whole output to check
        accepted,
        rejected,
        jury_failed,
        never_ended,  ///< the submission kept the interactor busy until its time was up
    };

    Finding finding = Finding::none;
    std::string message = {};
    bool outranks_run = false;  ///< it decides even where the submission crashed or broke a limit
    std::optional<Difference> difference = {};  ///< from the built-in comparison
    Advice advice = Advice::none;
    std::string misplaced_output = {};  ///< a remark, if the output seems to have gone elsewhere
    std::string team_message = {};      ///< see CaseResult
    std::string earlier_message = {};   ///< see CaseResult
    std::optional<Points> points = {};
    std::shared_ptr<const CaseData> next_pass = {};  ///< if the submission is to run again

    bool is_accepted() const { return finding == Finding::accepted; }
};

struct VerdictRules {
    Limits limits = {};
    ExitRule exit_rule = ExitRule::must_be_zero;
    Style style = Style::program;
};

/// The verdict, its reason and the run's measurements. The caller adds which case it was.
CaseResult decide(const Run& run, const Check& check, const VerdictRules& rules);

/// The interactor's check, given the weight that the course of the dialogue leaves it.
Check weigh_dialogue(const Dialogue& dialogue, Check check);

/// Whether a run used up its wall time and not its CPU time, as one does that is kept waiting.
bool ran_out_of_wall_time(const RunStatus& run, const Limits& limits);

}  // namespace judge
