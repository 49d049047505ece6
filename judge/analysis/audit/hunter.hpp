#pragma once

#include "analysis/search/search.hpp"

namespace judge {

/// A program that passes every case, and how far the hunt for an input that breaks it has come.
struct Suspect {
    Contender contender;
    SearchProgress progress = {};
    std::size_t known_inputs_tried = 0;
};

/// Seeks inputs that break suspects. It keeps those that it finds and tries them first, so that a
/// few serve for all. What it finds is only a lead, until `sure_failure` confirms it.
class Hunter {
public:
    Hunter(const Oracle& oracle, const SearchPlan& plan, double shrink_seconds,
           const std::stop_token& stop);

    // These two return a place in `inputs`.
    std::optional<std::size_t> try_known_inputs(Suspect& suspect);

    /// Searches until it has had `enough`, and shrinks what it finds. If the generator, the
    /// reference or the checker fails, it throws a JuryError and searches no more.
    std::optional<std::size_t> search(Suspect& suspect, const Condition& enough);

    /// Judges an ordinary build on one of the inputs, under the real limits. Threads may share
    /// this.
    std::optional<JudgedInput> sure_failure(Worker& worker, const Program& program,
                                            std::size_t index, const std::stop_token& stop);

    /// A shrunk input is fitted to one mistake. This adds a few short ones that each break many of
    /// these programs, and one full of ties, which are likelier to catch mistakes that no mutant
    /// makes. Returns their places in `inputs`.
    std::vector<std::size_t> add_broad_inputs(const std::vector<const Suspect*>& broken,
                                              double seconds);

    bool can_search() const { return !has_failed_ && !search_.sources().empty(); }
    Search& searched() { return search_; }
    const std::vector<JudgedInput>& inputs() const { return inputs_; }

private:
    void require_right_answer(Worker& worker, const JudgedInput& input) const;

    const Oracle& oracle_;
    const PreparedProblem& prepared_;
    Search search_;
    bool has_failed_ = false;
    double shrink_seconds_;
    std::stop_token stop_;
    std::vector<JudgedInput> inputs_;
};

}  // namespace judge
