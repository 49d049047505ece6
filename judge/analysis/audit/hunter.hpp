#pragma once

#include "analysis/search/search.hpp"

namespace judge {

/// A program that passes every case, and how far the hunt for an input that breaks it has come.
struct Suspect {
    Program program;
    double patience_s = 0;  ///< the time limit while an input is shrunk
    SearchProgress progress = {};
    std::size_t known_inputs_tried = 0;
};

/// Seeks inputs that break suspects. It keeps those that it finds and tries them first, so that a
/// few serve for all.
class Hunter {
public:
    Hunter(const PreparedProblem& prepared, const std::optional<CallSequence>& calls,
           double shrink_seconds, const std::stop_token& stop);

    struct Break {
        std::size_t input;  ///< in `inputs`
        CaseResult failure;
    };

    std::optional<Break> try_known_inputs(Suspect& suspect);

    /// Searches until it has had `enough`, and shrinks what it finds. If the generator, the
    /// reference or the checker fails, it throws a JuryError and searches no more.
    std::optional<Break> search(Suspect& suspect, const Condition& enough);

    /// A shrunk input is fitted to one mistake. This adds a few short ones that each break many of
    /// these programs, and one full of ties, which are likelier to catch mistakes that no mutant
    /// makes. Returns their places in `inputs`.
    std::vector<std::size_t> add_broad_inputs(const std::vector<const Suspect*>& broken,
                                              double seconds);

    bool can_search() const { return search_.has_value(); }
    std::string weakness() const { return search_ ? search_->weakness() : ""; }
    const std::vector<CaseData>& inputs() const { return inputs_; }

private:
    std::optional<CaseResult> sure_failure(const Suspect& suspect, const CaseData& data) const;
    void require_right_answer(const CaseData& data) const;
    bool is_valid(const CaseData& data) const;

    const PreparedProblem& prepared_;
    std::optional<Search> search_;
    double shrink_seconds_;
    std::stop_token stop_;
    std::vector<CaseData> inputs_;
};

}  // namespace judge
