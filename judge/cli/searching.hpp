#pragma once

#include "analysis/search/sources.hpp"
#include "cli/context.hpp"
#include "workflows/add_case.hpp"

// What the commands that seek or add cases share.
namespace judge::cli {

/// A problem that is prepared to take inputs from elsewhere, with whoever can answer those.
class Answerer {
public:
    /// `others` are compiled meanwhile, and the first of them is the oracle's suspect.
    Answerer(Context& context, const Problem& problem, Preparation preparation,
             std::span<Submission> others = {});

    const PreparedProblem& prepared() const { return *prepared_; }
    const Oracle& oracle() const { return *oracle_; }

    /// The stored solutions that stand in for a reference, whether or not they passed.
    const std::vector<Submission>& accepted() const { return accepted_; }

    /// Throws a CallError if the problem needs answers and no solution stands behind the oracle, or
    /// if the reference contradicts a case.
    void require_solution() const;

private:
    std::vector<Submission> accepted_;
    std::unique_ptr<const PreparedProblem> prepared_;
    std::optional<Oracle> oracle_;
};

/// Throws unless cases may be added to the problem. `instead` is the remedy where its format or a
/// zip takes none.
void require_shelf(const Problem& problem, std::string_view instead);

/// So that a validator that hangs does not hold up a search of so many seconds for long.
void bound_validators(Problem& problem, double seconds);

/// By the call's generator, seed, cases and group. The solutions lend it their constants.
SearchPlan plan_search(const Options& options, const Problem& problem,
                       std::span<const Submission> solutions);

Strings texts_of(std::span<const Submission> solutions);

/// For a search that nothing vouches for.
constexpr std::string_view how_to_prove =
    "--validator FILE or --generator FILE would let it prove what it finds";

}  // namespace judge::cli
