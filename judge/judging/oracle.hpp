#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// Accepted solutions that do not agree on an input. Nothing says which of them is right.
struct Disagreement {
    std::string account;                    ///< what each of them did, a line for each that differs
    const Submission* dissenter = nullptr;  ///< the first that differs from the answer
    CaseResult dissent = {};
    bool is_on_limits = false;  ///< only some of them keep the limits, and those agree
};

/// Says what is right on an input that no case holds. That is the problem's reference, whose word
/// is final. Without one it is the accepted solutions, as long as they agree. Threads may share it.
class Oracle {
public:
    /// The reference alone.
    explicit Oracle(const PreparedProblem& prepared) : prepared_(prepared) {}

    /// If there is no reference, it takes those compiled solutions that must be accepted and that
    /// pass the smallest prepared cases. The quickest gives the answers, unless it is `suspect`.
    Oracle(const PreparedProblem& prepared, const std::vector<Submission>& solutions,
           const std::string& suspect, const std::stop_token& stop);

    const PreparedProblem& prepared() const { return prepared_; }

    /// Whether any solution stands behind it.
    bool has_solution() const { return prepared_.problem().reference || !peers_.empty(); }

    /// The accepted solutions that stand in for a reference, the one that answers first.
    Strings names_of_peers() const;

    /// How the reference differs from a stored answer of the smallest prepared cases. Empty if it
    /// does not, or cannot do them in a moment.
    std::string contradiction() const;

    /// Empty if no solution stands behind it. Throws a JuryError, which calls the input `which`.
    std::string answer(Worker& worker, const std::string& input, const CaseSettings& settings,
                       const std::string& which, const Effort& effort,
                       const std::stop_token& stop) const;

    /// Throws a JuryError if nobody could pass the case. A reference may well print something for
    /// an input that has no solution.
    void require_passable(Worker& worker, const CaseData& data, const CaseSettings& settings,
                          const std::stop_token& stop) const;

    /// `alleged` is the verdict that the input is to prove. A slow solution objects only to a claim
    /// on limits. Throws a JuryError if no accepted solution passes.
    std::optional<Disagreement> disagreement(Worker& worker, const CaseData& data,
                                             const CaseSettings& settings, Verdict alleged,
                                             const std::stop_token& stop) const;

private:
    struct Peer {
        Submission solution;
        Program screened;
    };

    const PreparedProblem& prepared_;
    std::vector<Peer> peers_;
};

/// The indexes of the prepared cases that are not generated, the shortest input first, each input
/// once.
std::vector<std::size_t> stored_cases_by_size(const PreparedProblem& prepared);

}  // namespace judge
