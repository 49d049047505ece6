#pragma once

#include "analysis/golf/golf_edits.hpp"
#include "analysis/golf/time_allowance.hpp"
#include "analysis/mutation/sieve.hpp"
#include "support/temp_folder.hpp"

namespace judge {

/// Tells which other texts of a solution pass the cases, and the inputs that were added to those.
/// It builds them as mutants are built, outside the cache. A stop throws Cancelled.
class GolfBench {
public:
    /// Its folder goes with its last owner.
    using Build = std::shared_ptr<const Program>;

    /// It starts from the solution, which has passed every case. The problem and the
    /// allowance must outlive this.
    GolfBench(const PreparedProblem& prepared, const Submission& solution,
              const TimeAllowance& allowance, MutationRules rules);

    /// The one that the others are changes of.
    const std::string& text() const { return submission_.source.value().files.at(unit_); }

    std::size_t jobs() const { return prepared_.machine().pool().width(); }

    void start_from(const std::string& other, Build build, const CaseTimes& times);

    /// A quick look at many, of which a few that pass may be wrong. Any that it does not get to
    /// before it has had `enough` has no answer.
    std::vector<std::optional<bool>> screen(const Strings& texts, const Condition& enough,
                                            const std::stop_token& stop);

    /// Gives each a build of its own, or none unless that passes the likeliest cases.
    std::vector<Build> build(const Strings& texts, const std::stop_token& stop);

    /// Nothing unless it passes them all. A case that it fails is among the likeliest from then on.
    std::optional<CaseTimes> time_on_all(const Build& build, const std::stop_token& stop);

    // For a build that has passed all before. Noise in its time on a case is not held against it.
    bool passes_added(const Build& build);
    bool passes_cases_again(const Build& build, const std::stop_token& stop);

    /// If the present text passes every case with the language's guards, all others must too. An
    /// array that is too small often passes without them, by the luck of what lies behind it.
    void try_guards(const std::stop_token& stop);

    /// Whether a build with the guards passes them all. True if they are not in use.
    bool passes_guarded(const std::string& other, const std::stop_token& stop);

    CaseOrder& order() { return *order_; }

private:
    using Changes = std::vector<SourceChange>;
    using Batch = std::vector<std::size_t>;
    using Trial = std::function<CaseResult(Worker&, std::size_t test, const std::stop_token&)>;

    fs::path new_folder() { return builds_.path() / std::to_string(folders_named_++); }
    Build build(Worker& worker, const SourceChange& change, const Strings& flags,
                const std::stop_token& stop);
    bool passes(const std::vector<std::size_t>& tests, const Trial& trial,
                const std::stop_token& stop);
    std::vector<Batch> batches_of(const Changes& changes);
    std::vector<Placement> place(const Changes& changes, const std::stop_token& stop);

    const PreparedProblem& prepared_;
    MutationRules rules_;
    Strings guards_;

    /// The present text with its own times, by which its changes are stopped.
    Submission submission_;
    const Original present_;
    Build build_;

    const std::string unit_;
    const std::shared_ptr<CaseOrder> order_;
    TempFolder builds_;
    std::atomic<std::size_t> folders_named_ = 0;
    std::optional<Sieve> sieve_;
};

}  // namespace judge
