#pragma once

#include "analysis/golf/golf_edits.hpp"
#include "analysis/mutation/sieve.hpp"
#include "support/temp_folder.hpp"

namespace judge {

/// Tells which other texts of a solution pass the cases, and the inputs that were added to those.
/// It builds them as mutants are built, outside the cache. A stop throws Cancelled.
class GolfBench {
public:
    /// Its folder goes with its last owner.
    using Build = std::shared_ptr<const Program>;

    /// The problem and the original must outlive this.
    GolfBench(const PreparedProblem& prepared, const Original& original, MutationRules rules);

    std::size_t jobs() const { return prepared_.machine().pool().width(); }

    /// The text that the others are changes of.
    void start_from(const std::string& text, Build build);

    /// A quick look at many, of which a few that pass may be wrong. Any that it does not get to
    /// before it has had `enough` has no answer.
    std::vector<std::optional<bool>> screen(const Strings& texts, const Condition& enough,
                                            const std::stop_token& stop);

    /// Gives each a build of its own, or none unless that passes the likeliest cases.
    std::vector<Build> build(const Strings& texts, const std::stop_token& stop);

    /// A case that it fails is among the likeliest from then on.
    bool passes_all(const Build& build, const std::stop_token& stop);

    /// If the present text passes every case with the language's guards, all others must too. An
    /// array that is too small often passes without them, by the luck of what lies behind it.
    void try_guards(const std::stop_token& stop);

    /// As `passes_all`, for a build with the guards. True if they are not in use.
    bool passes_guarded(const std::string& text, const std::stop_token& stop);

    CaseOrder& order() { return *order_; }

private:
    using Changes = std::vector<SourceChange>;
    using Batch = std::vector<std::size_t>;

    fs::path new_folder() { return builds_.path() / std::to_string(folders_named_++); }
    Build build(Worker& worker, const SourceChange& change, const Strings& flags,
                const std::stop_token& stop);
    std::vector<Batch> batches_of(const Changes& changes);
    std::vector<Placement> place(const Changes& changes, const std::stop_token& stop);

    const PreparedProblem& prepared_;
    const Original& first_;
    MutationRules rules_;
    Strings guards_;
    const std::string unit_;
    const std::shared_ptr<CaseOrder> order_;
    TempFolder builds_;
    std::atomic<std::size_t> folders_named_ = 0;

    std::string text_;
    Build build_;
    std::optional<Submission> submission_;
    std::optional<Original> present_;
    std::optional<Sieve> sieve_;
};

}  // namespace judge
