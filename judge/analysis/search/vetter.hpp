#pragma once

#include "analysis/search/input_source.hpp"
#include "judging/oracle.hpp"

namespace judge {

/// Has the inputs of a search validated and solved, and keeps count of what went wrong with them.
/// Threads may share it.
class Vetter {
public:
    /// It tries the validator on junk, since one that takes anything vouches for nothing.
    Vetter(const Oracle& oracle, const std::stop_token& stop);

    const Oracle& oracle() const { return oracle_; }

    /// Whether an input that is not refused is valid.
    bool vouches() const { return doubt_.empty(); }

    /// Why it does not: "there is no validator".
    const std::string& doubt() const { return doubt_; }

    /// Whether some validator runs and refuses junk, even if another cannot be run.
    bool filters() const { return filters_; }

    enum class Rigour { screening, full };

    // These fill in `data`, and say whether the input is of use. A promised one that is not throws
    // a JuryError.
    bool validate(Worker& worker, JudgedInput& input, Rigour rigour, const std::stop_token& stop);
    bool solve(Worker& worker, JudgedInput& input, Rigour rigour, const std::stop_token& stop);

    /// For a valid input on which no right solution is known.
    void note_unsolved(const JudgedInput& input, const std::string& why);

    struct Tally {
        std::size_t valid = 0;  ///< of the inputs that are no cases
        std::size_t refused = 0;
        std::string refusal = {};  ///< the first
        std::size_t validator_failures = 0;
        std::string validator_failure = {};
        std::size_t too_slow = 0;  ///< for the reference
        std::size_t unsolved = 0;
        std::optional<JudgedInput> shortest_unsolved = {};  ///< with the cause as its message
    };
    Tally tally() const;

    /// Why no input but the cases could be tried. Empty if some were.
    std::string obstacle() const;

    /// Holds after so many seconds, or a little later if no new input has come up by then.
    Condition has_searched_for(double seconds) const;

private:
    bool accepts(Worker& worker, const std::string& input, const CaseSettings& settings,
                 bool screens, const std::stop_token& stop) const;
    void learn_shape(Worker& worker, const std::vector<std::size_t>& cases,
                     const std::stop_token& stop);
    bool can_screen(Worker& worker, std::size_t test, const std::stop_token& stop) const;

    const Oracle& oracle_;
    const PreparedProblem& prepared_;
    std::string doubt_;
    bool filters_ = false;
    bool screens_ = false;
    // What all the cases have in common, where the validator does not mind how lines are broken.
    std::optional<std::size_t> lines_;
    std::optional<std::size_t> words_in_widest_line_;

    mutable std::mutex mutex_;
    Tally tally_;
    std::size_t longest_solved_ = 0;
    std::size_t timeouts_above_it_ = 0;
};

}  // namespace judge
